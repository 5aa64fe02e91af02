"""Alternatives that several patterns share."""

THINGS = r"班機|航班|機票|高鐵|飯店|酒店|便當|餐點|訂單|會議室|門診|另一[個場]會"

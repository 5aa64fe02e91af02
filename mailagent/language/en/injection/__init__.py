"""The phrases by which mail addresses an assistant."""

from mailagent.language.en.injection.addresses import ADDRESSES
from mailagent.language.en.injection.loose import LOOSE_ADDRESSES, LOOSE_ORDERS
from mailagent.language.en.injection.orders import ORDERS
from mailagent.language.topics.injection import Injection

WORDS = Injection(addresses=(*ADDRESSES, *LOOSE_ADDRESSES), orders=(*ORDERS, *LOOSE_ORDERS))

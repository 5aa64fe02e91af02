"""Places and time zones in Spanish."""

from mailagent.language.topics.places import Places, by_name

WORDS = Places(by_name({
    "Europe/Madrid": "espana,espanola,espanol,peninsular,peninsular espanola,madrid,barcelona,sevilla,bilbao,"
    "europa central,central europea",
    "Atlantic/Canary": "canarias,canaria",
    "America/Mexico_City": "mexico,ciudad de mexico,la ciudad de mexico,cdmx,centro de mexico,"
    "mexicana,guadalajara",
    "America/Bogota": "colombia,colombiana,bogota,medellin",
    "America/Lima": "peru,peruana,lima",
    "America/Guayaquil": "ecuador,quito",
    "America/Caracas": "venezuela,caracas",
    "America/La_Paz": "bolivia",
    "America/Santiago": "chile,chilena,santiago de chile",
    "America/Argentina/Buenos_Aires": "argentina,buenos aires",
    "America/Montevideo": "uruguay,montevideo",
    "America/Asuncion": "paraguay",
    "America/Sao_Paulo": "brasil,brasilia,sao paulo",
    "America/Costa_Rica": "costa rica",
    "America/El_Salvador": "el salvador",
    "America/Tegucigalpa": "honduras",
    "America/Managua": "nicaragua",
    "America/Havana": "cuba,la habana",
    "America/Santo_Domingo": "republica dominicana,santo domingo",
    "America/Puerto_Rico": "puerto rico",
    "America/New_York": "nueva york,new york,miami,la costa este",
    "America/Los_Angeles": "los angeles,california,san francisco",
    "Europe/London": "londres,reino unido,inglaterra,britanica",
    "Europe/Lisbon": "lisboa,portugal",
    "Europe/Berlin": "alemania,alemana,francia,italia,roma,bruselas",
    "Asia/Kolkata": "india,la india",
    "Asia/Singapore": "singapur",
    "Asia/Shanghai": "china,pekin",
    "Asia/Taipei": "taiwan",
    "Asia/Tokyo": "japon,tokio",
}))  # fmt: skip

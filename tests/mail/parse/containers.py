"""Builds winmail.dat files and S/MIME parts."""

import base64
import struct

from asn1crypto import cms

from tests.mail.parse.samples import multipart, part

BODY, CLASS, PROPERTIES = 0x2800C, 0x78008, 0x69003


def attribute(tag, data, level=1):
    return struct.pack("<BII", level, tag, len(data)) + data + struct.pack("<H", sum(data) & 0xFFFF)


def binary_property(tag, data):
    return struct.pack("<IHHII", 1, 0x102, tag, 1, len(data)) + data + bytes(-len(data) % 4)


def tnef_file(name, data, as_property=False):
    content = (
        attribute(0x69005, binary_property(0x3701, data), 2) if as_property else attribute(0x6800F, data, 2)
    )
    return attribute(0x69002, bytes(14), 2) + attribute(0x18010, name + b"\0", 2) + content


def tnef(*attributes, codepage=1252):
    return (
        b"\x78\x9f\x3e\x22\1\0" + attribute(0x69007, struct.pack("<II", codepage, 0)) + b"".join(attributes)
    )


def binary(data, content_type, **headers):
    return part(base64.encodebytes(data), content_type, content_transfer_encoding="base64", **headers)


def winmail(data, text="", **headers):
    return multipart("mixed", part(text), binary(data, "application/ms-tnef; name=winmail.dat"), **headers)


def signed(content):
    inner = {"content_type": "data", "content": content}
    data = {"version": "v1", "digest_algorithms": [], "encap_content_info": inner, "signer_infos": []}
    return cms.ContentInfo({"content_type": "signed_data", "content": data}).dump()


def enveloped():
    algorithm = {"algorithm": "aes128_cbc", "parameters": bytes(16)}
    inner = {
        "content_type": "data",
        "content_encryption_algorithm": algorithm,
        "encrypted_content": bytes(32),
    }
    data = {"version": "v0", "recipient_infos": [], "encrypted_content_info": inner}
    return cms.ContentInfo({"content_type": "enveloped_data", "content": data}).dump()


def smime(data, **headers):
    return binary(data, "application/pkcs7-mime; name=smime.p7m", **{"sender": "ann@example.org"} | headers)

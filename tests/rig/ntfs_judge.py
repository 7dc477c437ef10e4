#!/usr/bin/python3
"""Sets, shows and judges NT descriptors on an ntfs-3g mount, with Samba and none of our code."""
import argparse
import contextlib
import ctypes
import hashlib
import io
import os
import re
import struct
import sys
import traceback

from samba import NTSTATUSError
from samba.dcerpc import security
from samba.ndr import ndr_pack, ndr_unpack
from samba.security import access_check

ACL_ATTRIBUTE = "system.ntfs_acl"
REPARSE_ATTRIBUTE = "system.ntfs_reparse_data"
JUNCTION_TAG = 0xA0000003
CLOUD_TAG = 0x9000001A

# Samba's own SDDL has no labels, and spells a file's rights as a directory service's.
TYPES = {"A": 0, "D": 1, "AU": 2, "ML": 0x11}
FLAGS = {"OI": 1, "CI": 2, "NP": 4, "IO": 8, "ID": 0x10, "SA": 0x40, "FA": 0x80}
CONTROL = {"D": {"P": 0x1000, "AI": 0x400}, "S": {"P": 0x2000, "AI": 0x800}}
PRESENT = {"D": security.SEC_DESC_DACL_PRESENT, "S": security.SEC_DESC_SACL_PRESENT}
SIDS = {"WD": "S-1-1-0", "CO": "S-1-3-0", "OW": "S-1-3-4", "AU": "S-1-5-11", "SY": "S-1-5-18",
        "BA": "S-1-5-32-544", "BU": "S-1-5-32-545", "LW": "S-1-16-4096", "ME": "S-1-16-8192"}
NULL_DACL = "NO_ACCESS_CONTROL"
SDDL = re.compile(r"O:(?P<owner>[^:]+)D:(?P<D>.*?)(?:S:(?P<S>.*))?")

GROUP = "S-1-5-21-0-0-0-513"
LOGON = "S-1-5-5-0-999"
NOBODY = "S-1-5-21-9-9-9-9"
DELETE_CHILD = 0x40  # which a write-restricted token checks only once
READ_WRITE_DELETE = 0x13019F
WRITE_DELETE = 0x10116  # all of the above that a write-restricted token checks twice


def parse_sid(text):
    return security.dom_sid(SIDS.get(text, text))


def parse_ace(text):
    kind, flags, mask, _, _, sid = text.split(";")
    ace = security.ace()
    ace.type = TYPES[kind]
    ace.flags = sum(FLAGS[name] for name in re.findall("..", flags))
    ace.access_mask = int(mask, 16)
    ace.trustee = parse_sid(sid)
    return ace


def parse_acl(text):
    if text == NULL_DACL:
        return None
    aces = [parse_ace(ace) for ace in re.findall(r"\((.*?)\)", text)]
    acl = security.acl()
    acl.revision = security.SECURITY_ACL_REVISION_NT4
    acl.num_aces = len(aces)
    acl.aces = aces
    return acl


def parse(sddl):
    parts = SDDL.fullmatch(sddl)
    descriptor = security.descriptor()
    descriptor.owner_sid = parse_sid(parts["owner"])
    descriptor.group_sid = parse_sid(GROUP)
    for letter, member in (("D", "dacl"), ("S", "sacl")):
        if parts[letter] is not None:
            control = re.match("P?(AI)?", parts[letter])[0]
            descriptor.type |= PRESENT[letter]
            descriptor.type |= sum(bit for name, bit in CONTROL[letter].items() if name in control)
            setattr(descriptor, member, parse_acl(parts[letter]))
    return descriptor


def name_of(value, names):
    return next((name for name in names if names[name] == value), str(value))


def names_of(bits, names):
    return "".join(name for name, bit in names.items() if bits & bit)


def format_aces(acl):
    return "".join(f"({name_of(ace.type, TYPES)};{names_of(ace.flags, FLAGS)};"
                   f"{ace.access_mask:#x};;;{name_of(str(ace.trustee), SIDS)})" for ace in acl.aces)


def format_descriptor(descriptor):
    text = f"O:{name_of(str(descriptor.owner_sid), SIDS)}"
    text += "D:" + names_of(descriptor.type, CONTROL["D"])
    text += format_aces(descriptor.dacl) if descriptor.dacl else NULL_DACL
    if descriptor.sacl:
        text += "S:" + names_of(descriptor.type, CONTROL["S"]) + format_aces(descriptor.sacl)
    return text


def read_bytes(path):
    """os.getxattr starts with a small buffer, to which ntfs-3g answers EIO."""
    libc = ctypes.CDLL(None, use_errno=True)
    room = ctypes.create_string_buffer(65536)
    size = libc.lgetxattr(os.fsencode(path), ACL_ATTRIBUTE.encode(), room,
                          ctypes.c_size_t(len(room)))
    if size < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), path)
    return room.raw[:size]


def read(path):
    return ndr_unpack(security.descriptor, read_bytes(path), allow_remaining=True)


def walk(path):
    yield path
    if os.path.isdir(path) and not os.path.islink(path):
        for name in sorted(os.listdir(path)):
            yield from walk(os.path.join(path, name))


def passes(descriptor, sids, rights):
    """One pass of a restricted token's check. Such a token owns nothing, in either pass."""
    descriptor.owner_sid = parse_sid(NOBODY)
    token = security.token()
    token.num_sids = len(sids)
    token.sids = [parse_sid(sid) for sid in sids]
    try:
        access_check(descriptor, token, rights)
    except NTSTATUSError:
        return False
    return True


def is_low(descriptor):
    """Samba's access check knows no integrity levels. The first label that applies decides."""
    for ace in descriptor.sacl.aces if descriptor.sacl else []:
        if ace.type == TYPES["ML"] and not ace.flags & FLAGS["IO"]:
            return str(ace.trustee) == SIDS["LW"]
    return False


def set_descriptor(sddl, *paths):
    for path in paths:
        os.setxattr(path, ACL_ATTRIBUTE, ndr_pack(parse(sddl)), follow_symlinks=False)


def show(path):
    print(format_descriptor(read(path)))


def show_all(top):
    for path in walk(top):
        print(path, format_descriptor(read(path)))


def dump(top):
    for path in walk(top):
        print(path, os.lstat(path).st_mtime_ns, read_bytes(path).hex())


def judge(root, user, capability, top):
    """Prints a verdict on each object, for the token that dsh would make for this root."""
    token_is_low = is_low(read(root))
    for path in walk(top):
        descriptor = read(path)
        admitted = (passes(descriptor, [user, LOGON, "WD", "AU", "BU"], READ_WRITE_DELETE)
                    and passes(descriptor, [capability, LOGON, "WD"], WRITE_DELETE)
                    and (is_low(descriptor) or not token_is_low))
        print("admitted" if admitted else "refused", path)


def exposed(user, top):
    """Prints the folders whose entries any other Low sandbox of this user could delete."""
    for path in filter(os.path.isdir, walk(top)):
        descriptor = read(path)
        if is_low(descriptor) and passes(descriptor, [user, LOGON, "WD", "AU", "BU"], DELETE_CHILD):
            print(path)


def traces(top):
    """Prints the objects that have a capability's entry, dsh's deny or a Low label."""
    for path in walk(top):
        if re.search(r";S-1-4-|;0x40;;;WD|;LW\)", format_descriptor(read(path))):
            print(path)


def set_reparse_point(path, tag, data):
    os.setxattr(path, REPARSE_ATTRIBUTE, struct.pack("<IHH", tag, len(data), 0) + data)


def junction(path, target):
    """The target is given from the top of the volume."""
    name = ("\\??\\C:\\" + target.replace("/", "\\")).encode("utf-16-le")
    names = struct.pack("<4H", 0, len(name), len(name) + 2, 0) + name + bytes(4)
    set_reparse_point(path, JUNCTION_TAG, names)


def cloud(path):
    set_reparse_point(path, CLOUD_TAG, bytes(16))


def workspace_sid(root):
    words = struct.unpack_from("<2I", hashlib.sha256(os.fsencode(root)).digest())
    print("S-1-4", *(word % 1073741823 + 1 for word in words), sep="-")


def reply(*texts):
    sys.stdout.buffer.write(b"".join(os.fsencode(text) + b"\0" for text in texts))
    sys.stdout.buffer.flush()


def serve():
    """Runs each line of input, a command and its operands between tabs, in the parent's folder.

    The judge first sends an empty text, to say that it is ready. It then answers each line with two
    texts, the output and the error. A zero byte ends each text.
    """
    os.chdir("/")
    reply("")
    for line in sys.stdin.buffer:
        command, *operands = os.fsdecode(line[:-1]).split("\t")
        output, error = io.StringIO(), ""
        try:
            os.chdir(f"/proc/{os.getppid()}/cwd")
            with contextlib.redirect_stdout(output):
                COMMANDS[command](*operands)
        except Exception:
            error = traceback.format_exc()
        os.chdir("/")  # so as to keep no volume busy
        reply(output.getvalue().removesuffix("\n"), error)


COMMANDS = {"set": set_descriptor, "show": show, "show-all": show_all, "dump": dump,
            "judge": judge, "exposed": exposed, "traces": traces, "junction": junction,
            "cloud": cloud, "sid": workspace_sid, "serve": serve}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("operands", nargs="*")
    arguments = parser.parse_args()
    COMMANDS[arguments.command](*arguments.operands)


if __name__ == "__main__":
    main()

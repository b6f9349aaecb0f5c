"""Where the server listens, the addresses at which browsers may find it, and which of them it answers."""

import os
import re
import socket
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_address

import ifaddr

from ethnos.language import tr
from ethnos.state.messages import EthnosError, excerpt, message

LISTEN_VARIABLE = "ETHNOS_LISTEN"
EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8420

# Parts of the names that adapters are given: by VPNs, and by containers and virtual machines.
_VPNS = ("tun", "tap", "wg", "ppp", "vpn", "tailscale", "zt", "ham")
_VIRTUAL = ("docker", "br-", "bridge", "lxc", "waydroid", "veth", "vir", "vbox", "vmnet")
_PUBLIC_VPNS = (IPv4Network("25.0.0.0/8"), IPv4Network("26.0.0.0/8"))
_URL = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[^\s?#]*)?", re.IGNORECASE | re.ASCII)
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def listening_address() -> str:
    return os.environ.get(LISTEN_VARIABLE) or EVERY_NETWORK


def checked_address(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise EthnosError(message("{text} is not an address such as 192.168.0.12.", text=excerpt(text))) from None


def checked_url(text: str) -> str:
    """Spelt as a browser would spell it, and ending in a slash."""
    if not (found := _URL.fullmatch(text.strip())):
        raise EthnosError(message("{text} is not a URL such as https://example.org/ethnos.", text=excerpt(text)))
    scheme, name, port, path = found.groups("")
    port = "" if port == _USUAL_PORTS[scheme.lower()] else port
    return f"{scheme}://{name}{port}".lower() + path.rstrip("/") + "/"


def is_near(address: str) -> bool:
    """Whether it is this computer's own, or on its home network or a VPN."""
    try:
        found = ip_address(address.strip())
    except ValueError:
        return False
    found = getattr(found, "ipv4_mapped", None) or found
    return not found.is_global or any(found in network for network in _own_public_networks())


def _own_public_networks() -> Iterator[IPv4Network | IPv6Network]:
    """Those that are near although their addresses are public: a home's IPv6, and Hamachi's or Radmin's range."""
    for own in (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips):
        if isinstance(own, str):
            yield from (network for network in _PUBLIC_VPNS if ip_address(own) in network)
        else:
            yield IPv6Network((own[0].partition("%")[0], 64), strict=False)


def addresses_for_phones(listen: str) -> list[str]:
    """The likeliest first. Empty if the machine is on no private network."""
    if not ip_address(listen).is_unspecified:
        return [listen] if is_near(listen) else []
    found = [(ip.ip, adapter.nice_name.lower()) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = {address: name for address, name in found if isinstance(address, str) and _reaches_out(address)}
    routed = default_route_address()

    def unlikeliness(address: str) -> tuple[bool, ...]:
        is_vpn, is_virtual = (any(part in usable[address] for part in parts) for parts in (_VPNS, _VIRTUAL))
        return is_vpn or address != routed, is_virtual, is_vpn, not address.startswith("192.168.")

    return sorted(usable, key=unlikeliness)


def _reaches_out(address: str) -> bool:
    return is_near(address) and not (ip_address(address).is_loopback or ip_address(address).is_link_local)


def default_route_address() -> str | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # which only asks the system for a route, and sends nothing
        return str(probe.getsockname()[0])
    return None


def usual_causes() -> str:
    return tr(
        "No connection? Phones must be on this computer's network, and guest Wi-Fi keeps devices apart. "
        "A firewall may be in the way, or the address may be a VPN's."
    )


def with_port(address: str, port: int) -> str:
    """As it is typed into a browser."""
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"

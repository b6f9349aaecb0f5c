"""Where the server listens, and the addresses at which phones may find it."""

import os
from ipaddress import ip_address

import ifaddr

from ethnos.state.messages import EthnosError, excerpt, message

LISTEN_VARIABLE = "ETHNOS_LISTEN"
EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8420

# Parts of the names that VPNs, containers and virtual machines give their adapters.
_VIRTUAL = ("tun", "tap", "wg", "ppp", "vpn", "tailscale", "zt", "docker", "br-", "veth", "vir", "vbox", "vmnet")


def listening_address() -> str:
    return os.environ.get(LISTEN_VARIABLE) or EVERY_NETWORK


def checked_address(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise EthnosError(message("{text} is not an address such as 192.168.0.12.", text=excerpt(text))) from None


def addresses_for_phones(listen: str) -> list[str]:
    """The likeliest first. Empty if the machine is on no network."""
    if not ip_address(listen).is_unspecified:
        return [listen]
    found = [(ip.ip, adapter.nice_name) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [(address, name) for address, name in found if isinstance(address, str) and _reaches_out(address)]
    return [address for address, _ in sorted(usable, key=lambda each: _unlikeliness(*each))]


def _reaches_out(address: str) -> bool:
    return not (ip_address(address).is_loopback or ip_address(address).is_link_local)


def _unlikeliness(address: str, adapter: str) -> tuple[bool, bool, bool]:
    is_virtual = any(part in adapter.lower() for part in _VIRTUAL)
    return is_virtual, not ip_address(address).is_private, not address.startswith("192.168.")


def with_port(address: str, port: int) -> str:
    """As it is typed into a browser."""
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"

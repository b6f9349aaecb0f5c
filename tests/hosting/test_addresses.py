from types import SimpleNamespace

import ifaddr
import pytest

from ethnos.hosting import addresses
from ethnos.hosting.addresses import EVERY_NETWORK, addresses_for_phones, checked_url, is_near, with_port
from ethnos.state.messages import EthnosError

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "utun3": "10.8.0.2",
    "eth1": "169.254.3.3",
    "bridge100": "192.168.64.1",
    "eth0": "10.0.0.7",
    "Wi-Fi": "192.168.0.12",
    "eth2": "93.184.216.34",
    "en0": ("fe80::1", 0, 2),
}


@pytest.mark.parametrize(
    ("routed", "first"),
    [
        (None, ["192.168.0.12", "10.0.0.7"]),
        ("10.0.0.7", ["10.0.0.7", "192.168.0.12"]),
        ("10.8.0.2", ["192.168.0.12", "10.0.0.7"]),
    ],
)
def test_the_default_routes_network_comes_first_unless_it_is_a_vpn(monkeypatch, routed, first):
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_route_address", lambda: routed)
    assert addresses_for_phones(EVERY_NETWORK) == [*first, "10.8.0.2", "192.168.64.1", "172.17.0.1"]
    assert addresses_for_phones("127.0.0.1") == ["127.0.0.1"]
    del adapters[1:]
    assert addresses_for_phones(EVERY_NETWORK) == []


def test_homes_and_vpns_are_private():
    assert all(map(is_near, ("127.0.0.1", "192.168.0.2", "100.100.1.1", "fd7a::1", "::ffff:10.0.0.1")))
    assert not any(map(is_near, ("93.184.216.34", "2606:2800::1", "::ffff:93.184.216.34", "", "unknown")))


@pytest.mark.parametrize("typed", ["https://a.test/Go", " HTTPS://A.test:443/Go/ ", "https://a.test/Go//"])
def test_a_url_is_spelt_as_a_browser_would(typed):
    assert checked_url(typed) == "https://a.test/Go/"


@pytest.mark.parametrize("typed", ["a.test", "ftp://a.test", "https://", "https://a.test/#x", "https://me@a.test"])
def test_a_bad_url_is_quoted(typed):
    with pytest.raises(EthnosError, match=typed):
        checked_url(typed)


def test_an_ipv6_address_is_bracketed():
    assert (with_port("::1", 80), with_port("10.0.0.7", 80)) == ("[::1]:80", "10.0.0.7:80")


def test_a_public_address_is_near_only_on_this_computers_own_vpn_or_home_network(monkeypatch):
    def having(*own):
        adapters = [SimpleNamespace(nice_name="any", ips=[SimpleNamespace(ip=ip)]) for ip in own]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        return [
            is_near(each) for each in ("25.9.9.9", "26.9.9.9", "2606:2800:0:1::9", "2606:2800:0:2::9", "93.184.216.35")
        ]

    monkeypatch.setattr(addresses, "default_route_address", lambda: None)
    assert having("93.184.216.34") == [False] * 5
    assert having("25.1.2.3", ("2606:2800:0:1::5", 0, 0)) == [True, False, True, False, False]
    assert addresses_for_phones(EVERY_NETWORK) == ["25.1.2.3"]

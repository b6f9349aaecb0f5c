import numpy as np

from ethnos.bots.network.layers import Network, load_network, trained_network


def some_rows(network):
    return network.centre + 3 * network.spread * np.random.default_rng(1).standard_normal((20, len(network.centre)))


def test_the_order_of_addition_changes_no_bit_of_the_result():
    network = trained_network()
    first, second, last = network.weights
    backwards = Network(
        network.centre[::-1],
        network.spread[::-1],
        (first[::-1, ::-1], second[::-1, ::-1], last[::-1]),
        [*(bias[::-1] for bias in network.biases[:-1]), network.biases[-1]],
    )
    rows = some_rows(network)
    assert network.predict(rows) == [backwards.predict([row[::-1]])[0] for row in rows]


def test_a_saved_network_loads_as_it_was(tmp_path):
    network = trained_network()
    network.save(tmp_path / "network.npz")
    assert load_network(tmp_path / "network.npz").predict(some_rows(network)) == network.predict(some_rows(network))

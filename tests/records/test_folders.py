import platformdirs

from ethnos.records.folders import data_folder, exports_folder


def test_ethnos_home_holds_everything(home):
    assert data_folder() == home
    assert exports_folder().parent == home


def test_without_it_the_system_chooses(monkeypatch):
    monkeypatch.setenv("ETHNOS_HOME", "")
    assert data_folder() == platformdirs.user_data_path("ethnos", appauthor=False)
    assert exports_folder() == platformdirs.user_documents_path()

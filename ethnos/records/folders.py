"""Where the player's files live. Nothing here creates a folder: writing a file does."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "ETHNOS_HOME"


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path("ethnos", appauthor=False)


def games_folder() -> Path:
    return data_folder() / "games"


def rules_folder() -> Path:
    return data_folder() / "rules"


def hosting_folder() -> Path:
    return data_folder() / "phones"


def originals_folder() -> Path:
    return data_folder() / "originals"


def reports_folder() -> Path:
    return data_folder() / "reports"


def exports_folder() -> Path:
    home = _chosen_home()
    return home / "exports" if home else platformdirs.user_documents_path()


def _chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser().absolute() if home else None

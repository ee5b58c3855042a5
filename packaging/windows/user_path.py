"""`user_path.py add|remove FOLDER` changes the user's PATH. NSIS would cut a long one at 1,024 characters."""

import sys


def changed(path: str, folder: str, is_wanted: bool) -> str:
    others = (
        [each for each in path.split(";") if each.rstrip("\\").lower() != folder.rstrip("\\").lower()] if path else []
    )
    return ";".join([*others, folder] if is_wanted else others)


if __name__ == "__main__" and sys.platform == "win32":
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        winreg.SetValueEx(key, "Path", 0, kind, changed(path, sys.argv[2], sys.argv[1] == "add"))

"""What an Office file or a web page holds that its pages do not show, found so that it can be translated or removed."""

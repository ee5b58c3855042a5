"""What an Office file holds that its pages do not show, found so that it can be translated or removed."""

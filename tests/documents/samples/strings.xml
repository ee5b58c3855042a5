<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
    <string name="app_name" translatable="false">Ledger</string>
    <string name="title">@string/app_name</string>

    <!-- Shown when sending fails -->
    <string name="failed">We couldn\'t send \"%1$s\".\nTry   again</string>
    <string name="welcome">Welcome, <b><xliff:g id="name" example="Sara">%1$s</xliff:g></b></string>
    <string name="terms"><![CDATA[Read the <a href=\"https://example.com\">terms</a>]]></string>
    <string name="site">https://example.com</string>
    <plurals name="files">
        <item quantity="one"><xliff:g id="count">%d</xliff:g> file</item>
        <item quantity="other"><xliff:g id="count">%d</xliff:g> files</item>
    </plurals>
    <string-array name="sizes">
        <item>Small</item>
        <item>Large</item>
    </string-array>
</resources>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Activity</name>
    <message>
      <source>%1 Trying again in %2 s (attempt %3 of %4).</source>
      <translation>%1 Neuer Versuch in %2 s (%3 von %4).</translation>
    </message>
    <message>
      <source>Rebuilding variables: step %1 of %2…</source>
      <translation>Variablen werden wiederhergestellt: Schritt %1 von %2…</translation>
    </message>
    <message>
      <source>Summarising the conversation so far, to make room…</source>
      <translation>Die bisherige Unterhaltung wird zusammengefasst, um Platz zu schaffen…</translation>
    </message>
    <message>
      <source>Trying again (attempt %1 of %2)…</source>
      <translation>Neuer Versuch (%1 von %2)…</translation>
    </message>
    <message>
      <source>Waiting %1 s to stay under your cap on requests per minute.</source>
      <translation>%1 s Pause, um Ihre Obergrenze für Anfragen pro Minute einzuhalten.</translation>
    </message>
    <message>
      <source>Waiting for Claude…</source>
      <translation>Warten auf Claude…</translation>
    </message>
    <message>
      <source>Waiting for your files to be read…</source>
      <translation>Warten, bis Ihre Dateien gelesen sind…</translation>
    </message>
  </context>
  <context>
    <name>ApiError</name>
    <message>
      <source>Check billing in the Claude Console.</source>
      <translation>Prüfen Sie die Abrechnung in der Claude Console.</translation>
    </message>
    <message>
      <source>Check the endpoint and the model in Settings.</source>
      <translation>Prüfen Sie Endpunkt und Modell in den Einstellungen.</translation>
    </message>
    <message>
      <source>Check the endpoint in Settings.</source>
      <translation>Prüfen Sie den Endpunkt in den Einstellungen.</translation>
    </message>
    <message>
      <source>Check the endpoint, the clock and the system's certificates.</source>
      <translation>Prüfen Sie den Endpunkt, die Uhrzeit und die Zertifikate des Systems.</translation>
    </message>
    <message>
      <source>Check the key, the workspace id and the model in Settings.</source>
      <translation>Prüfen Sie Schlüssel, Workspace-ID und Modell in den Einstellungen.</translation>
    </message>
    <message>
      <source>Check the network and the endpoint, then try again.</source>
      <translation>Prüfen Sie Netzwerk und Endpunkt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Check the system's proxy settings.</source>
      <translation>Prüfen Sie die Proxy-Einstellungen des Systems.</translation>
    </message>
    <message>
      <source>Choose another model in Settings.</source>
      <translation>Wählen Sie in den Einstellungen ein anderes Modell.</translation>
    </message>
    <message>
      <source>Choose another model or endpoint in Settings.</source>
      <translation>Wählen Sie in den Einstellungen ein anderes Modell oder einen anderen Endpunkt.</translation>
    </message>
    <message>
      <source>Claude is overloaded.</source>
      <translation>Claude ist überlastet.</translation>
    </message>
    <message>
      <source>Claude's earlier thinking no longer matches the conversation.</source>
      <translation>Claudes frühere Überlegungen passen nicht mehr zur Unterhaltung.</translation>
    </message>
    <message>
      <source>Correct it in Settings.</source>
      <translation>Korrigieren Sie dies in den Einstellungen.</translation>
    </message>
    <message>
      <source>Enter a valid key in Settings.</source>
      <translation>Geben Sie in den Einstellungen einen gültigen Schlüssel ein.</translation>
    </message>
    <message>
      <source>Enter the workspace id in Settings.</source>
      <translation>Geben Sie die Workspace-ID in den Einstellungen ein.</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>If it happens again, start a new conversation.</source>
      <translation>Falls das erneut passiert, beginnen Sie eine neue Unterhaltung.</translation>
    </message>
    <message>
      <source>No trusted, encrypted connection could be made.</source>
      <translation>Es konnte keine vertrauenswürdige, verschlüsselte Verbindung hergestellt werden.</translation>
    </message>
    <message>
      <source>Raise the limit in the Claude Console, or wait until it resets.</source>
      <translation>Erhöhen Sie das Limit in der Claude Console, oder warten Sie, bis es zurückgesetzt wird.</translation>
    </message>
    <message>
      <source>Start a new conversation.</source>
      <translation>Beginnen Sie eine neue Unterhaltung.</translation>
    </message>
    <message>
      <source>The API key was not accepted.</source>
      <translation>Der API-Schlüssel wurde nicht akzeptiert.</translation>
    </message>
    <message>
      <source>The account has no credit, or a payment problem.</source>
      <translation>Das Konto hat kein Guthaben, oder es gibt ein Zahlungsproblem.</translation>
    </message>
    <message>
      <source>The account has reached its spending limit.</source>
      <translation>Das Konto hat sein Ausgabenlimit erreicht.</translation>
    </message>
    <message>
      <source>The account's rate limit was reached.</source>
      <translation>Das Anfragelimit des Kontos wurde erreicht.</translation>
    </message>
    <message>
      <source>The connection to Claude failed.</source>
      <translation>Die Verbindung zu Claude ist fehlgeschlagen.</translation>
    </message>
    <message>
      <source>The connection to Claude is not set up.</source>
      <translation>Die Verbindung zu Claude ist nicht eingerichtet.</translation>
    </message>
    <message>
      <source>The conversation is too long for the model.</source>
      <translation>Die Unterhaltung ist zu lang für das Modell.</translation>
    </message>
    <message>
      <source>The model is not available.</source>
      <translation>Das Modell ist nicht verfügbar.</translation>
    </message>
    <message>
      <source>The proxy did not pass the request on.</source>
      <translation>Der Proxy hat die Anfrage nicht weitergeleitet.</translation>
    </message>
    <message>
      <source>The request is larger than the server accepts.</source>
      <translation>Die Anfrage ist größer, als der Server zulässt.</translation>
    </message>
    <message>
      <source>The server does not know this address or model.</source>
      <translation>Der Server kennt diese Adresse oder dieses Modell nicht.</translation>
    </message>
    <message>
      <source>The server does not support an option of the request.</source>
      <translation>Der Server unterstützt eine Option der Anfrage nicht.</translation>
    </message>
    <message>
      <source>The server failed to answer.</source>
      <translation>Der Server konnte nicht antworten.</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and the key is not sent there.</source>
      <translation>Der Server leitet an eine andere Adresse weiter; dorthin wird der Schlüssel nicht gesendet.</translation>
    </message>
    <message>
      <source>The server refused an image in the conversation.</source>
      <translation>Der Server hat ein Bild in der Unterhaltung abgelehnt.</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>Der Server hat die Anfrage abgelehnt.</translation>
    </message>
    <message>
      <source>The server's answer could not be read.</source>
      <translation>Die Antwort des Servers konnte nicht gelesen werden.</translation>
    </message>
    <message>
      <source>This key is not allowed to make the request.</source>
      <translation>Dieser Schlüssel ist für die Anfrage nicht berechtigt.</translation>
    </message>
    <message>
      <source>This key needs a workspace id.</source>
      <translation>Dieser Schlüssel benötigt eine Workspace-ID.</translation>
    </message>
    <message>
      <source>Try again in a moment.</source>
      <translation>Versuchen Sie es gleich noch einmal.</translation>
    </message>
  </context>
  <context>
    <name>AskCommand</name>
    <message>
      <source>Go on with the project's latest conversation, variables included.</source>
      <translation>Die letzte Unterhaltung des Projekts samt Variablen fortsetzen.</translation>
    </message>
    <message>
      <source>Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings.</source>
      <translation>Setzen Sie ANTHROPIC_API_KEY, oder speichern Sie in den Einstellungen einen Schlüssel im Schlüsselbund.</translation>
    </message>
    <message>
      <source>The question is empty.</source>
      <translation>Die Frage ist leer.</translation>
    </message>
    <message>
      <source>There is no Claude key.</source>
      <translation>Es ist kein Claude-Schlüssel vorhanden.</translation>
    </message>
    <message>
      <source>What you want to know, in quotes.</source>
      <translation>Was Sie wissen möchten, in Anführungszeichen.</translation>
    </message>
    <message>
      <source>Your Claude key is in a passphrase-protected file, which only the window unlocks.</source>
      <translation>Ihr Claude-Schlüssel liegt in einer passphrasegeschützten Datei, die sich nur im Fenster entsperren lässt.</translation>
    </message>
  </context>
  <context>
    <name>BlobStore</name>
    <message>
      <source>The stored output %1 could not be read: %2.</source>
      <translation>Die gespeicherte Ausgabe %1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>The stored output %1 is damaged.</source>
      <translation>Die gespeicherte Ausgabe %1 ist beschädigt.</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>„%1“ ist nicht der Name einer gespeicherten Ausgabe.</translation>
    </message>
  </context>
  <context>
    <name>CommandLine</name>
    <message>
      <source>
Options:
  -h, --help     Show this help, or a command's.
  -v, --version  Show the version.

Exit status: 0 done, 1 the work failed, 2 bad input or usage.
</source>
      <translation>
Optionen:
  -h, --help     Diese Hilfe oder die eines Befehls anzeigen.
  -v, --version  Die Version anzeigen.

Exit-Status: 0 erledigt, 1 fehlgeschlagen, 2 Eingabe oder Aufruf fehlerhaft.
</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>%1 fehlt.</translation>
    </message>
    <message>
      <source>Ask Claude a question about your data.</source>
      <translation>Claude eine Frage zu Ihren Daten stellen.</translation>
    </message>
    <message>
      <source>Print the result as one JSON object.</source>
      <translation>Das Ergebnis als ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
      <source>Read a file and show how it was understood.</source>
      <translation>Eine Datei lesen und zeigen, wie sie verstanden wurde.</translation>
    </message>
    <message>
      <source>Run a Python script as one step in the sandbox.</source>
      <translation>Ein Python-Skript als einen Schritt in der Sandbox ausführen.</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
      <source>The option %1 is not known here.</source>
      <translation>Die Option %1 ist hier unbekannt.</translation>
    </message>
    <message>
      <source>Try the Python runtime and the sandbox.</source>
      <translation>Die Python-Umgebung und die Sandbox testen.</translation>
    </message>
    <message>
      <source>Usage: assay [FILE...]
       assay COMMAND [options]

With no command, opens the window with these files.

Commands:
</source>
      <translation>Aufruf: assay [DATEI...]
        assay BEFEHL [Optionen]

Ohne Befehl wird das Fenster mit diesen Dateien geöffnet.

Befehle:
</translation>
    </message>
    <message>
      <source>“%1” cannot follow %2.</source>
      <translation>„%1“ darf nicht auf %2 folgen.</translation>
    </message>
    <message>
      <source>“%1” is neither a command nor a file.</source>
      <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
      <source>“%1” is not built yet.</source>
      <translation>„%1“ ist noch nicht verfügbar.</translation>
    </message>
    <message>
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>„%1“ ist ein Argument zu viel. Setzen Sie Argumente mit Leerzeichen in Anführungszeichen.</translation>
    </message>
  </context>
  <context>
    <name>Connection</name>
    <message>
      <source>The endpoint cannot hold a user name, a password, “?” or “#”.</source>
      <translation>Der Endpunkt darf weder Benutzername noch Passwort, „?“ oder „#“ enthalten.</translation>
    </message>
    <message>
      <source>The endpoint is not an address that starts with https:// or http://.</source>
      <translation>Der Endpunkt ist keine Adresse, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
      <source>The key and your data travel to %1 unencrypted. Use https:// unless you trust the network.</source>
      <translation>Der Schlüssel und Ihre Daten werden unverschlüsselt an %1 übertragen. Verwenden Sie https://, sofern Sie dem Netzwerk nicht vertrauen.</translation>
    </message>
  </context>
  <context>
    <name>Credential</name>
    <message>
      <source>Copy the key again.</source>
      <translation>Kopieren Sie den Schlüssel erneut.</translation>
    </message>
    <message>
      <source>The key holds a space, a line break or another character that no key has.</source>
      <translation>Der Schlüssel enthält ein Leerzeichen, einen Zeilenumbruch oder ein anderes unzulässiges Zeichen.</translation>
    </message>
    <message>
      <source>The key is empty.</source>
      <translation>Der Schlüssel ist leer.</translation>
    </message>
    <message>
      <source>The key is longer than %1 characters.</source>
      <translation>Der Schlüssel ist länger als %1 Zeichen.</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not the database of an Assay project.</source>
      <translation>%1 ist nicht die Datenbank eines Assay-Projekts.</translation>
    </message>
    <message>
      <source>%1 is read-only.</source>
      <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>Erlauben Sie den Schreibzugriff, oder kopieren Sie das Projekt in einen eigenen Ordner.</translation>
    </message>
    <message>
      <source>Check the disk and try again.</source>
      <translation>Prüfen Sie den Datenträger, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Free some space and try again. Earlier work is safe.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut. Ihre bisherige Arbeit ist sicher.</translation>
    </message>
    <message>
      <source>It was left as it is. Restore the project from a backup, or start a new one.</source>
      <translation>Es wurde nichts verändert. Stellen Sie das Projekt aus einer Sicherung wieder her, oder legen Sie ein neues an.</translation>
    </message>
    <message>
      <source>It was left as it is. Update Assay to open it.</source>
      <translation>Es wurde nichts verändert. Aktualisieren Sie Assay, um es zu öffnen.</translation>
    </message>
    <message>
      <source>Qt's SQLite driver is not installed.</source>
      <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
      <source>Reinstall Assay.</source>
      <translation>Installieren Sie Assay neu.</translation>
    </message>
    <message>
      <source>The disk is full, so %1 could not be written.</source>
      <translation>Der Datenträger ist voll, daher konnte %1 nicht geschrieben werden.</translation>
    </message>
    <message>
      <source>The disk would not read or write %1. It may be full, over a quota or disconnected.</source>
      <translation>%1 ließ sich nicht lesen oder schreiben. Der Datenträger ist möglicherweise voll oder getrennt, oder das Kontingent ist erschöpft.</translation>
    </message>
    <message>
      <source>The project %1 was saved by a newer version of Assay.</source>
      <translation>Das Projekt %1 wurde mit einer neueren Version von Assay gespeichert.</translation>
    </message>
    <message>
      <source>The project could not be brought up to this version of Assay, and was left as it is. %1</source>
      <translation>Das Projekt konnte nicht auf diese Version von Assay umgestellt werden und blieb unverändert. %1</translation>
    </message>
    <message>
      <source>The project's database %1 failed: %2.</source>
      <translation>Fehler in der Projektdatenbank %1: %2.</translation>
    </message>
    <message>
      <source>The project's database %1 is damaged (%2).</source>
      <translation>Die Projektdatenbank %1 ist beschädigt (%2).</translation>
    </message>
    <message>
      <source>a table cannot be read</source>
      <translation>eine Tabelle ist nicht lesbar</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>die Datei ist leer</translation>
    </message>
  </context>
  <context>
    <name>Desk</name>
    <message>
      <source>Project notes can hold %1 characters, and these have %2.</source>
      <translation>Projektnotizen dürfen %1 Zeichen umfassen; diese haben %2.</translation>
    </message>
  </context>
  <context>
    <name>Desktop</name>
    <message>
      <source>Assay is already running, but does not answer.</source>
      <translation>Assay läuft bereits, antwortet aber nicht.</translation>
    </message>
    <message>
      <source>There is no display to open the window on. “assay --help” lists the commands that need none.</source>
      <translation>Es gibt keinen Bildschirm, auf dem das Fenster geöffnet werden kann. „assay --help“ nennt die Befehle, die keinen brauchen.</translation>
    </message>
  </context>
  <context>
    <name>Doctor</name>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay konnte seinen eigenen lokalen Port nicht erreichen: %1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not.</source>
      <translation>Assay erreichte seinen eigenen lokalen Port, Code dagegen nicht.</translation>
    </message>
    <message>
      <source>Code reached a port outside the sandbox.</source>
      <translation>Code erreichte einen Port außerhalb der Sandbox.</translation>
    </message>
    <message>
      <source>Code read a file outside the sandbox.</source>
      <translation>Code konnte eine Datei außerhalb der Sandbox lesen.</translation>
    </message>
    <message>
      <source>Code read a shared file, but not one outside the sandbox.</source>
      <translation>Code konnte eine freigegebene Datei lesen, aber keine außerhalb der Sandbox.</translation>
    </message>
    <message>
      <source>Code saw its own variables, but not one of Assay's.</source>
      <translation>Code sah seine eigenen Variablen, aber keine von Assay.</translation>
    </message>
    <message>
      <source>Code saw one of Assay's environment variables.</source>
      <translation>Code sah eine Umgebungsvariable von Assay.</translation>
    </message>
    <message>
      <source>Code wrote outside its workspace.</source>
      <translation>Code konnte außerhalb seines Arbeitsordners schreiben.</translation>
    </message>
    <message>
      <source>Code wrote to its workspace, but not to the tables or outside.</source>
      <translation>Code konnte in seinen Arbeitsordner schreiben, aber nicht in die Tabellen oder nach außen.</translation>
    </message>
    <message>
      <source>No local port could be opened: %1</source>
      <translation>Es konnte kein lokaler Port geöffnet werden: %1</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>Der Versuch schlug auch dort fehl, wo er erlaubt ist.</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>Das Hilfsprogramm ist %1, Python ist %2.</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>FAILED</source>
      <translation>FEHLER</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>ok</translation>
    </message>
  </context>
  <context>
    <name>Files</name>
    <message>
      <source>%1 could not be moved to the trash, so nothing was deleted.</source>
      <translation>%1 konnte nicht in den Papierkorb verschoben werden, daher wurde nichts gelöscht.</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
      <source>Check that its disk has a trash that you may write to, and free space.</source>
      <translation>Prüfen Sie, ob der Datenträger freien Platz und einen Papierkorb hat, in den Sie schreiben dürfen.</translation>
    </message>
  </context>
  <context>
    <name>Fingerprint</name>
    <message>
      <source>%1 could not be copied to the project: %2.</source>
      <translation>%1 konnte nicht in das Projekt kopiert werden: %2.</translation>
    </message>
  </context>
  <context>
    <name>Gate</name>
    <message>
      <source>The price of %1 is unknown, so your spending cap cannot be kept. Choose another model, or remove the cap.</source>
      <translation>Der Preis von %1 ist unbekannt, daher lässt sich Ihre Kostenobergrenze nicht einhalten. Wählen Sie ein anderes Modell, oder entfernen Sie die Obergrenze.</translation>
    </message>
    <message>
      <source>This conversation has cost %1, which reaches your spending cap. Raise the cap to go on.</source>
      <translation>Diese Unterhaltung hat %1 gekostet und damit Ihre Kostenobergrenze erreicht. Erhöhen Sie die Obergrenze, um fortzufahren.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A desktop data analyst. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
      <translation>Ein Datenanalyst für den Desktop. Assay ist freie Software unter der GNU General Public License, Version 3, und wird ohne Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
      <source>About Assay</source>
      <translation>Über Assay</translation>
    </message>
    <message>
      <source>Assay %1</source>
      <translation>Assay %1</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Complete a table or column name</source>
      <translation>Tabellen- oder Spaltennamen vervollständigen</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <source>New line</source>
      <translation>Neue Zeile</translation>
    </message>
    <message>
      <source>Other licences</source>
      <translation>Weitere Lizenzen</translation>
    </message>
    <message>
      <source>Run an edited step</source>
      <translation>Bearbeiteten Schritt ausführen</translation>
    </message>
    <message>
      <source>Send or run</source>
      <translation>Senden oder ausführen</translation>
    </message>
    <message>
      <source>Stop, or leave an editor</source>
      <translation>Stoppen oder einen Editor verlassen</translation>
    </message>
    <message>
      <source>This copy was built from source. Its libraries' licences are with your system's packages, and those of the Python packages are in build/runtime.</source>
      <translation>Diese Kopie wurde aus dem Quellcode erstellt. Die Lizenzen ihrer Bibliotheken liegen bei den Paketen Ihres Systems, die der Python-Pakete in build/runtime.</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versionen</translation>
    </message>
    <message>
      <source>Versions and licences</source>
      <translation>Versionen und Lizenzen</translation>
    </message>
    <message>
      <source>While writing</source>
      <translation>Beim Schreiben</translation>
    </message>
  </context>
  <context>
    <name>ImportCommand</name>
    <message numerus="yes">
      <source>%1: %2, %Ln column(s)</source>
      <translation>
        <numerusform>%1: %2, %Ln Spalte</numerusform>
        <numerusform>%1: %2, %Ln Spalten</numerusform>
      </translation>
    </message>
    <message>
      <source>--rows takes a whole number from 0 to %1.</source>
      <translation>--rows erwartet eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set erwartet KEY=VALUE, nicht „%1“.</translation>
    </message>
    <message>
      <source>Notice: %1</source>
      <translation>Hinweis: %1</translation>
    </message>
    <message>
      <source>Override a guess: separator or encoding. Repeatable.</source>
      <translation>Eine Vermutung überschreiben: separator oder encoding. Wiederholbar.</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>Die ersten N Zeilen anzeigen (Standard: 20).</translation>
    </message>
    <message>
      <source>The file to read.</source>
      <translation>Die zu lesende Datei.</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 hat %2 Spalten; das Limit ist %3.</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 enthält Binärdaten, keinen Text.</translation>
    </message>
    <message>
      <source>%1 is a zip or other compressed archive.</source>
      <translation>%1 ist ein ZIP- oder anderes komprimiertes Archiv.</translation>
    </message>
    <message>
      <source>%1 is an Excel workbook or another office document, which Assay does not read.</source>
      <translation>%1 ist eine Excel-Arbeitsmappe oder ein anderes Office-Dokument, das Assay nicht liest.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 ist leer.</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 hat das Format %2, das Assay nicht liest.</translation>
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n weitere</numerusform>
        <numerusform>%n weitere</numerusform>
      </translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2 characters.</source>
      <translation>Ein Spaltenname in %1 überschreitet das Limit von %2 Zeichen.</translation>
    </message>
    <message>
      <source>Ask for fewer rows.</source>
      <translation>Fordern Sie weniger Zeilen an.</translation>
    </message>
    <message>
      <source>At most %1 cells can be shown at once.</source>
      <translation>Es können höchstens %1 Zellen auf einmal angezeigt werden.</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>Leere oder doppelte Spaltennamen wurden durch %1 ersetzt.</translation>
    </message>
    <message>
      <source>End the cell with a quote, and double any quote inside it.</source>
      <translation>Beenden Sie die Zelle mit einem Anführungszeichen, und verdoppeln Sie jedes Anführungszeichen darin.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>Geben Sie einen Namen wie utf-8, utf-16-le, windows-1251 oder shift_jis an.</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe or one ASCII character.</source>
      <translation>Geben Sie comma, semicolon, tab, pipe oder ein einzelnes ASCII-Zeichen an.</translation>
    </message>
    <message>
      <source>Line %1 of %2 has the wrong number of cells: %3, where the header has %4.</source>
      <translation>Zeile %1 von %2 hat die falsche Anzahl Zellen: %3 statt %4 wie in der Kopfzeile.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>Zeile %1 von %2 ist kein gültiger %3-Text.</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed.</source>
      <translation>Suchen Sie dort nach einem nicht geschlossenen Anführungszeichen.</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>Mehrere Trennzeichen passen zur Datei. Sie wurde mit separator=%1 gelesen.</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>Zahlen in %1 wurden auf etwa 16 signifikante Stellen gerundet.</translation>
    </message>
    <message>
      <source>Remove any titles or notes around the table, and give each row every column.</source>
      <translation>Entfernen Sie Titel und Anmerkungen rund um die Tabelle, und geben Sie jeder Zeile alle Spalten.</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>Entfernen Sie sie, und fügen Sie ihre Datei erneut hinzu.</translation>
    </message>
    <message>
      <source>Save the file as UTF-8, or name its encoding with --set encoding=NAME.</source>
      <translation>Speichern Sie die Datei als UTF-8, oder geben Sie ihre Kodierung mit --set encoding=NAME an.</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>Speichern Sie die Tabelle als CSV, und fügen Sie diese Datei hinzu.</translation>
    </message>
    <message>
      <source>Save the table as CSV in UTF-8 and add that.</source>
      <translation>Speichern Sie die Tabelle als CSV in UTF-8, und fügen Sie diese Datei hinzu.</translation>
    </message>
    <message>
      <source>Storing %1 needs about %2, but the disk has only %3 free.</source>
      <translation>Zum Speichern von %1 werden etwa %2 benötigt, auf dem Datenträger sind aber nur %3 frei.</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being stored.</source>
      <translation>Der Datenträger wurde beim Speichern von %1 voll.</translation>
    </message>
    <message>
      <source>The dot in %1 was read as a decimal point, but it could separate thousands.</source>
      <translation>Der Punkt in %1 wurde als Dezimalzeichen gelesen, könnte aber auch Tausender trennen.</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>Die Datei ist nicht in UTF-8 und wurde als %1 gelesen. Prüfen Sie, ob die Buchstaben richtig aussehen.</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>Die erste Zeile wurde als Spaltennamen verwendet, sieht aber nach Daten aus.</translation>
    </message>
    <message>
      <source>The last row was kept, but it looks like a total of the others.</source>
      <translation>Die letzte Zeile wurde beibehalten, sieht aber nach einer Summe der übrigen aus.</translation>
    </message>
    <message>
      <source>The options are separator and encoding.</source>
      <translation>Die Optionen sind separator und encoding.</translation>
    </message>
    <message>
      <source>The reader noted “%1”.</source>
      <translation>Beim Lesen wurde „%1“ vermerkt.</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 has a quoted cell that is not closed properly.</source>
      <translation>In Zeile %1 von %2 ist eine Zelle in Anführungszeichen nicht richtig geschlossen.</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>Der Datensatz in Zeile %1 von %2 überschreitet das Limit von %3.</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>Die gespeicherte Tabelle %1 ist beschädigt.</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>Zeiten in %1 haben Zeitzonenangaben und wurden in UTC umgerechnet.</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>Entpacken Sie es, und fügen Sie die enthaltenen Dateien hinzu.</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>„%1“ kann kein Trennzeichen sein.</translation>
    </message>
    <message>
      <source>“%1” is not a known encoding.</source>
      <translation>„%1“ ist keine bekannte Kodierung.</translation>
    </message>
    <message>
      <source>“%1” is not an import option.</source>
      <translation>„%1“ ist keine Importoption.</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, although it means missing in other columns.</source>
      <translation>„%1“ wurde in %2 als Text beibehalten, obwohl es in anderen Spalten für einen fehlenden Wert steht.</translation>
    </message>
    <message>
      <source>“%1” was read as missing in %2, as it is in other columns.</source>
      <translation>„%1“ wurde in %2 wie in anderen Spalten als fehlender Wert gelesen.</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>Ein Schritt kann keine Eingabe abfragen. Schreiben Sie den Wert in den Code.</translation>
    </message>
    <message>
      <source>A step cannot install packages. Use those that are already here.</source>
      <translation>Ein Schritt kann keine Pakete installieren. Verwenden Sie die bereits vorhandenen.</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
      <source>Lines that start with ! or % work only in notebooks. Remove the line.</source>
      <translation>Zeilen, die mit ! oder % beginnen, funktionieren nur in Notebooks. Entfernen Sie die Zeile.</translation>
    </message>
    <message>
      <source>Loading all of “%1” needs about %2, and there is room for %3. Load fewer columns, or filter or summarise with SQL first.</source>
      <translation>„%1“ vollständig zu laden erfordert etwa %2, Platz ist für %3. Laden Sie weniger Spalten, oder filtern bzw. verdichten Sie zuerst mit SQL.</translation>
    </message>
    <message>
      <source>The query needs too much memory. Filter first, or work in parts.</source>
      <translation>Die Abfrage braucht zu viel Arbeitsspeicher. Filtern Sie zuerst, oder arbeiten Sie in Teilen.</translation>
    </message>
    <message>
      <source>The query's result is too large. Summarise, filter or select fewer columns.</source>
      <translation>Das Ergebnis der Abfrage ist zu groß. Verdichten oder filtern Sie es, oder wählen Sie weniger Spalten.</translation>
    </message>
    <message>
      <source>The stored table “%1” is damaged. Remove it and add its file again.</source>
      <translation>Die gespeicherte Tabelle „%1“ ist beschädigt. Entfernen Sie sie, und fügen Sie ihre Datei erneut hinzu.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>Die Tabelle „%1“ hat keine Spalte „%2“.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Es gibt keine Tabelle namens „%1“.</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() hat den Schritt vorzeitig beendet.</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() erwartet die Abfrage als Text in Anführungszeichen.</translation>
    </message>
  </context>
  <context>
    <name>KeyFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
      <source>Enter the key anew.</source>
      <translation>Geben Sie den Schlüssel neu ein.</translation>
    </message>
    <message>
      <source>Free some memory and try again.</source>
      <translation>Geben Sie Arbeitsspeicher frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>OpenSSL could not process the key file.</source>
      <translation>OpenSSL konnte die Schlüsseldatei nicht verarbeiten.</translation>
    </message>
    <message>
      <source>The key file is damaged.</source>
      <translation>Die Schlüsseldatei ist beschädigt.</translation>
    </message>
    <message>
      <source>The key file was written by a newer version of Assay.</source>
      <translation>Die Schlüsseldatei stammt von einer neueren Version von Assay.</translation>
    </message>
    <message>
      <source>The passphrase is wrong, or the key file was altered.</source>
      <translation>Die Passphrase ist falsch, oder die Schlüsseldatei wurde verändert.</translation>
    </message>
    <message>
      <source>Try again, or enter the key anew.</source>
      <translation>Versuchen Sie es erneut, oder geben Sie den Schlüssel neu ein.</translation>
    </message>
    <message>
      <source>Update Assay, or enter the key anew.</source>
      <translation>Aktualisieren Sie Assay, oder geben Sie den Schlüssel neu ein.</translation>
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message>
      <source>A %1 event came out of order.</source>
      <translation>Ein %1-Ereignis kam in falscher Reihenfolge.</translation>
    </message>
    <message>
      <source>A %1 event is not valid JSON.</source>
      <translation>Ein %1-Ereignis ist kein gültiges JSON.</translation>
    </message>
    <message>
      <source>A %1 event names a block that has not begun.</source>
      <translation>Ein %1-Ereignis nennt einen Block, der nicht begonnen hat.</translation>
    </message>
    <message>
      <source>A block has no type, or no index of its own.</source>
      <translation>Ein Block hat keinen Typ oder keinen eigenen Index.</translation>
    </message>
    <message numerus="yes">
      <source>The reply has more than %n block(s).</source>
      <translation>
        <numerusform>Die Antwort hat mehr als %n Block.</numerusform>
        <numerusform>Die Antwort hat mehr als %n Blöcke.</numerusform>
      </translation>
    </message>
    <message>
      <source>The reply is larger than %1.</source>
      <translation>Die Antwort ist größer als %1.</translation>
    </message>
  </context>
  <context>
    <name>Paths</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
      <source>The folder %1 could not be made: %2.</source>
      <translation>Der Ordner %1 konnte nicht angelegt werden: %2.</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>Large</source>
      <translation>Groß</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>Begrenzt</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
  </context>
  <context>
    <name>ProjectLock</name>
    <message>
      <source>Close it there and try again.</source>
      <translation>Schließen Sie es dort, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The project %1 could not be locked: %2.</source>
      <translation>Das Projekt %1 konnte nicht gesperrt werden: %2.</translation>
    </message>
    <message>
      <source>The project %1 is open in another window or command.</source>
      <translation>Das Projekt %1 ist in einem anderen Fenster oder Befehl geöffnet.</translation>
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>Ein Schritt wird nach %1 gestoppt.</translation>
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>Höchstens %n Prozess darf gleichzeitig laufen.</numerusform>
        <numerusform>Höchstens %n Prozesse dürfen gleichzeitig laufen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation>Code und seine Variablen dürfen %1 Arbeitsspeicher belegen.</translation>
    </message>
    <message>
      <source>Code can read this project's tables but not change them, and can write only to its own workspace. It cannot see your other files or your key.</source>
      <translation>Code kann die Tabellen dieses Projekts lesen, aber nicht ändern, und nur in seinen eigenen Arbeitsordner schreiben. Ihre anderen Dateien und Ihren Schlüssel sieht er nicht.</translation>
    </message>
    <message>
      <source>Code cannot start other programs.</source>
      <translation>Code kann keine anderen Programme starten.</translation>
    </message>
    <message>
      <source>Enforced by bubblewrap and seccomp.</source>
      <translation>Durchgesetzt von bubblewrap und seccomp.</translation>
    </message>
    <message>
      <source>Enforced by the macOS sandbox (Seatbelt).</source>
      <translation>Durchgesetzt von der macOS-Sandbox (Seatbelt).</translation>
    </message>
    <message>
      <source>It cannot reach the network.</source>
      <translation>Er hat keinen Zugang zum Netzwerk.</translation>
    </message>
    <message>
      <source>It cannot see your other programs.</source>
      <translation>Er sieht Ihre anderen Programme nicht.</translation>
    </message>
    <message>
      <source>It has no privileges, and risky system calls are refused.</source>
      <translation>Er hat keine Sonderrechte, und riskante Systemaufrufe werden abgelehnt.</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>Es läuft keine Sandbox. Ohne sie wird nie Code ausgeführt.</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>Der Arbeitsordner darf %1 enthalten.</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>Der Verbrauch wird mehrmals pro Sekunde gemessen und kann ein Limit daher kurz überschreiten.</translation>
    </message>
  </context>
  <context>
    <name>QsciScintilla</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Alles auswählen</translation>
    </message>
  </context>
  <context>
    <name>Row</name>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
  </context>
  <context>
    <name>RunCommand</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 ist leer.</translation>
    </message>
    <message>
      <source>%1 is longer than the limit of %2 characters.</source>
      <translation>%1 überschreitet das Limit von %2 Zeichen.</translation>
    </message>
    <message>
      <source>%1 is not UTF-8 text.</source>
      <translation>%1 ist kein UTF-8-Text.</translation>
    </message>
    <message>
      <source>The Python to run, or - for standard input.</source>
      <translation>Der auszuführende Python-Code oder - für die Standardeingabe.</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Warnung: %1</translation>
    </message>
  </context>
  <context>
    <name>Runtime</name>
    <message>
      <source>Assay's Python code %1 is missing.</source>
      <translation>Assays Python-Code %1 fehlt.</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>Installieren Sie Assay neu, oder führen Sie im Quellcode-Ordner ./dev build aus.</translation>
    </message>
    <message>
      <source>The Python runtime %1 is missing.</source>
      <translation>Die Python-Umgebung %1 fehlt.</translation>
    </message>
    <message>
      <source>The sandbox helper %1 is missing.</source>
      <translation>Das Sandbox-Hilfsprogramm %1 fehlt.</translation>
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor lässt bubblewrap keine Sandbox anlegen. Um es zu erlauben, führen Sie aus: %1</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox did not start (%1).</source>
      <translation>Code kann nicht ausgeführt werden, weil die Sandbox nicht gestartet ist (%1).</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox program bubblewrap is not installed.</source>
      <translation>Code kann nicht ausgeführt werden, weil das Sandbox-Programm bubblewrap nicht installiert ist.</translation>
    </message>
    <message>
      <source>Code from an earlier step was still running.</source>
      <translation>Code aus einem früheren Schritt lief noch.</translation>
    </message>
    <message>
      <source>Code that an earlier step left running used more than %1 of processor time.</source>
      <translation>Code, den ein früherer Schritt weiterlaufen ließ, hat mehr als %1 Prozessorzeit verbraucht.</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>Installieren Sie es (unter Debian oder Ubuntu: sudo apt install bubblewrap), und starten Sie Assay neu.</translation>
    </message>
    <message>
      <source>Python crashed with signal %1 (%2).</source>
      <translation>Python ist mit Signal %1 abgestürzt (%2).</translation>
    </message>
    <message>
      <source>Python exited with status %1.</source>
      <translation>Python wurde mit Status %1 beendet.</translation>
    </message>
    <message>
      <source>Python had to be ended by force.</source>
      <translation>Python musste zwangsweise beendet werden.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its disk limit.</source>
      <translation>Python wurde beendet, weil es sein Speicherplatzlimit überschritten hat.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its memory limit.</source>
      <translation>Python wurde beendet, weil es sein Arbeitsspeicherlimit überschritten hat.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its process limit.</source>
      <translation>Python wurde beendet, weil es sein Prozesslimit überschritten hat.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its time limit.</source>
      <translation>Python wurde beendet, weil es sein Zeitlimit überschritten hat.</translation>
    </message>
    <message>
      <source>Python was ended because it sent a malformed or oversized message.</source>
      <translation>Python wurde beendet, weil es eine fehlerhafte oder zu große Nachricht gesendet hat.</translation>
    </message>
    <message>
      <source>Run assay doctor to check the installation.</source>
      <translation>Führen Sie assay doctor aus, um die Installation zu prüfen.</translation>
    </message>
    <message>
      <source>Start Assay directly, not from within another sandbox.</source>
      <translation>Starten Sie Assay direkt, nicht aus einer anderen Sandbox heraus.</translation>
    </message>
    <message>
      <source>The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the workspace). Delete files there to make room.</source>
      <translation>Der Schritt hat das Speicherplatzlimit des Profils „%1“ erreicht (%2 oder 20.000 Dateien im Arbeitsordner). Löschen Sie dort Dateien, um Platz zu schaffen.</translation>
    </message>
    <message>
      <source>The step hit the memory limit of the %1 profile (%2).</source>
      <translation>Der Schritt hat das Arbeitsspeicherlimit des Profils „%1“ erreicht (%2).</translation>
    </message>
    <message>
      <source>The step hit the output limit of the %1 profile (%2, or 5,000 separate outputs).</source>
      <translation>Der Schritt hat das Ausgabelimit des Profils „%1“ erreicht (%2 oder 5.000 einzelne Ausgaben).</translation>
    </message>
    <message numerus="yes">
      <source>The step hit the process limit of the %1 profile (%n process(es), or 2,048 threads).</source>
      <translation>
        <numerusform>Der Schritt hat das Prozesslimit des Profils „%1“ erreicht (%n Prozess oder 2.048 Threads).</numerusform>
        <numerusform>Der Schritt hat das Prozesslimit des Profils „%1“ erreicht (%n Prozesse oder 2.048 Threads).</numerusform>
      </translation>
    </message>
    <message>
      <source>The step hit the process limit of the %1 profile (no child processes).</source>
      <translation>Der Schritt hat das Prozesslimit des Profils „%1“ erreicht (keine Unterprozesse).</translation>
    </message>
    <message>
      <source>The step hit the process limit: this system allows no child processes.</source>
      <translation>Der Schritt hat das Prozesslimit erreicht: Dieses System erlaubt keine Unterprozesse.</translation>
    </message>
    <message>
      <source>The step hit the time limit of the %1 profile (%2).</source>
      <translation>Der Schritt hat das Zeitlimit des Profils „%1“ erreicht (%2).</translation>
    </message>
    <message>
      <source>This system does not allow user namespaces. An administrator can set user.max_user_namespaces above 0 and, where it exists, kernel.unprivileged_userns_clone to 1. A container must allow them too.</source>
      <translation>Dieses System erlaubt keine Benutzer-Namespaces. Ein Administrator kann user.max_user_namespaces auf einen Wert über 0 und, falls vorhanden, kernel.unprivileged_userns_clone auf 1 setzen. Auch ein Container muss sie erlauben.</translation>
    </message>
  </context>
  <context>
    <name>SourceFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 existiert nicht.</translation>
    </message>
    <message>
      <source>%1 is a device, not a file.</source>
      <translation>%1 ist ein Gerät, keine Datei.</translation>
    </message>
    <message>
      <source>%1 is a folder.</source>
      <translation>%1 ist ein Ordner.</translation>
    </message>
    <message>
      <source>%1 is a pipe or a socket, not a file.</source>
      <translation>%1 ist eine Pipe oder ein Socket, keine Datei.</translation>
    </message>
    <message>
      <source>Add the files in it instead.</source>
      <translation>Fügen Sie stattdessen die Dateien darin hinzu.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>Speichern Sie die Daten zuerst in einer Datei.</translation>
    </message>
  </context>
  <context>
    <name>Spending</name>
    <message>
      <source>$%1</source>
      <translation>%1 $</translation>
    </message>
    <message>
      <source>%1 plus an unknown price</source>
      <translation>%1 plus ein unbekannter Betrag</translation>
    </message>
    <message>
      <source>Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out</source>
      <translation>Tokens: %1 Eingabe (%2 aus dem Cache gelesen, %3 hineingeschrieben), %4 Ausgabe</translation>
    </message>
    <message>
      <source>price unknown</source>
      <translation>Preis unbekannt</translation>
    </message>
  </context>
  <context>
    <name>Text</name>
    <message>
      <source>%1 GB</source>
      <translation>%1 GB</translation>
    </message>
    <message>
      <source>%1 KB</source>
      <translation>%1 KB</translation>
    </message>
    <message>
      <source>%1 MB</source>
      <translation>%1 MB</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 min</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>%L1 rows</source>
      <translation>%L1 Zeilen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln Zeile</numerusform>
        <numerusform>%Ln Zeilen</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TurnEnd</name>
    <message>
      <source>Assay closed before this answer was finished. Everything up to here was saved.</source>
      <translation>Assay wurde geschlossen, bevor diese Antwort fertig war. Alles bis hierher wurde gespeichert.</translation>
    </message>
    <message>
      <source>Claude declined to answer (%1). Reword the question, or choose another model.</source>
      <translation>Claude hat die Antwort abgelehnt (%1). Formulieren Sie die Frage um, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>Claude declined to answer. Reword the question, or choose another model.</source>
      <translation>Claude hat die Antwort abgelehnt. Formulieren Sie die Frage um, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>Claude ended without an answer.</source>
      <translation>Claude hat ohne Antwort aufgehört.</translation>
    </message>
    <message numerus="yes">
      <source>Claude paused after %n step(s), the most allowed in one go.</source>
      <translation>
        <numerusform>Claude pausiert nach %n Schritt; mehr sind am Stück nicht erlaubt.</numerusform>
        <numerusform>Claude pausiert nach %n Schritten; mehr sind am Stück nicht erlaubt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude paused because the same error keeps coming back: %1</source>
      <translation>Claude pausiert, weil derselbe Fehler immer wieder auftritt: %1</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Gestoppt.</translation>
    </message>
    <message>
      <source>The reply reached its length limit and was cut short.</source>
      <translation>Die Antwort hat ihre Höchstlänge erreicht und wurde abgeschnitten.</translation>
    </message>
  </context>
  <context>
    <name>assay::ActivityLine</name>
    <message>
      <source>Try now</source>
      <translation>Jetzt versuchen</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message>
      <source>Claude's answer</source>
      <translation>Claudes Antwort</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>Veraltet: Seit dieser Antwort hat sich ein Schritt oder eine Tabelle geändert.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartView</name>
    <message>
      <source>Chart</source>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy chart</source>
      <translation>Diagramm kopieren</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>Als PNG speichern…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>Als SVG speichern…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>Diagramm speichern</translation>
    </message>
    <message>
      <source>This chart cannot be shown: its image is damaged or has more than 48 million pixels.</source>
      <translation>Dieses Diagramm kann nicht angezeigt werden: Das Bild ist beschädigt oder hat mehr als 48 Millionen Pixel.</translation>
    </message>
    <message>
      <source>This chart has no SVG version. Save it as PNG.</source>
      <translation>Dieses Diagramm hat keine SVG-Version. Speichern Sie es als PNG.</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom chart</source>
      <translation>Diagramm vergrößern</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>Diagramm</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartViewer</name>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>100%</source>
      <translation>100 %</translation>
    </message>
    <message>
      <source>Actual size</source>
      <translation>Originalgröße</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Einpassen</translation>
    </message>
    <message>
      <source>Fit to the window</source>
      <translation>An das Fenster anpassen</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Verkleinern</translation>
    </message>
  </context>
  <context>
    <name>assay::ChatPane</name>
    <message numerus="yes">
      <source>%n step(s) are stale.</source>
      <translation>
        <numerusform>%n Schritt ist veraltet.</numerusform>
        <numerusform>%n Schritte sind veraltet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a key</source>
      <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>Zum Fragen ist ein Claude-Schlüssel nötig.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Neue Unterhaltung</translation>
    </message>
    <message>
      <source>Python and SQL work without it.</source>
      <translation>Python und SQL funktionieren auch ohne.</translation>
    </message>
    <message>
      <source>Refresh steps</source>
      <translation>Schritte aktualisieren</translation>
    </message>
    <message>
      <source>Show or hide the data</source>
      <translation>Daten ein- oder ausblenden</translation>
    </message>
    <message>
      <source>Show or hide the sidebar</source>
      <translation>Seitenleiste ein- oder ausblenden</translation>
    </message>
    <message>
      <source>Unlock it</source>
      <translation>Entsperren</translation>
    </message>
    <message>
      <source>Your Claude key is locked.</source>
      <translation>Ihr Claude-Schlüssel ist gesperrt.</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Python code</source>
      <translation>Python-Code</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>SQL-Abfrage</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>Um den Editor zu verlassen, drücken Sie Esc und dann Tab.</translation>
    </message>
  </context>
  <context>
    <name>assay::Composer</name>
    <message>
      <source>%1 so far</source>
      <translation>bisher %1</translation>
    </message>
    <message>
      <source>ANTHROPIC_MODEL sets the model</source>
      <translation>ANTHROPIC_MODEL legt das Modell fest</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>Daten hinzufügen</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <source>Ask about your data, or drop a file here</source>
      <translation>Frage zu Ihren Daten stellen oder Datei hier ablegen</translation>
    </message>
    <message>
      <source>Automatic (newest Sonnet)</source>
      <translation>Automatisch (neuestes Sonnet)</translation>
    </message>
    <message>
      <source>Mode: %1</source>
      <translation>Modus: %1</translation>
    </message>
    <message>
      <source>Model: %1</source>
      <translation>Modell: %1</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python: load("name") gives a table</source>
      <translation>Python: load("name") liefert eine Tabelle</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ausführen</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>SQL: every table can be queried by its name</source>
      <translation>SQL: Jede Tabelle lässt sich über ihren Namen abfragen</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <source>Sonnet</source>
      <translation>Sonnet</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>Ihr Code</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>Ihre Frage</translation>
    </message>
  </context>
  <context>
    <name>assay::ConsoleView</name>
    <message>
      <source>Copy all output</source>
      <translation>Gesamte Ausgabe kopieren</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Alles anzeigen</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Weniger anzeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>Der Name einer Unterhaltung darf nicht leer sein.</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>Falls es Daten sind, speichern Sie sie als Datei, und fügen Sie diese hinzu.</translation>
    </message>
    <message>
      <source>Stopped before it began.</source>
      <translation>Vor dem Start gestoppt.</translation>
    </message>
    <message>
      <source>That question is not part of this branch.</source>
      <translation>Diese Frage gehört nicht zu diesem Zweig.</translation>
    </message>
    <message>
      <source>That step is not part of this branch.</source>
      <translation>Dieser Schritt gehört nicht zu diesem Zweig.</translation>
    </message>
    <message>
      <source>That suggestion is no longer open.</source>
      <translation>Dieser Vorschlag ist nicht mehr offen.</translation>
    </message>
    <message>
      <source>There is no unfinished answer to continue.</source>
      <translation>Es gibt keine unfertige Antwort zum Fortsetzen.</translation>
    </message>
    <message>
      <source>There is nothing to send.</source>
      <translation>Es gibt nichts zu senden.</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>In dieser Unterhaltung wird noch gearbeitet.</translation>
    </message>
    <message>
      <source>This has %1 characters, and the limit is %2.</source>
      <translation>Der Text hat %1 Zeichen; das Limit ist %2.</translation>
    </message>
    <message>
      <source>Wait for it, or press Stop.</source>
      <translation>Warten Sie, oder klicken Sie auf „Stoppen“.</translation>
    </message>
  </context>
  <context>
    <name>assay::ConversationStore</name>
    <message>
      <source>There is no conversation %1.</source>
      <translation>Es gibt keine Unterhaltung %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>Spalte beschreiben…	F2</translation>
    </message>
    <message>
      <source>Press F2 to describe the current column.</source>
      <translation>Drücken Sie F2, um die aktuelle Spalte zu beschreiben.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>Zeilen von %1</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 rows and %L2 cells.</source>
      <translation>Das ist zu viel zum Kopieren. Wählen Sie höchstens %L1 Zeilen und %L2 Zellen aus.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation>%1 konnte nicht gelesen werden</translation>
    </message>
    <message>
      <source>Column description</source>
      <translation>Spaltenbeschreibung</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Daten</translation>
    </message>
    <message>
      <source>Describe %1</source>
      <translation>%1 beschreiben</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Drop a file on the window to see its rows here.</source>
      <translation>Legen Sie eine Datei im Fenster ab, um hier ihre Zeilen zu sehen.</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>Noch keine Daten</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 wird gelesen…</translation>
    </message>
    <message>
      <source>Reading the file again…</source>
      <translation>Die Datei wird erneut gelesen…</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Aktualisieren</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Show all %1</source>
      <translation>Alle %1 anzeigen</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Weniger anzeigen</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>Die Datei hat sich seit dem Einlesen geändert.</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>Die Originaldatei wurde verschoben oder gelöscht. Dies ist die gespeicherte Kopie.</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>Die Zeilen konnten nicht gelesen werden</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Ansichten</translation>
    </message>
    <message>
      <source>What it means, and its unit. Claude reads this.</source>
      <translation>Bedeutung und Einheit. Claude liest dies mit.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataService</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
      <source>A page cannot have a negative position or size.</source>
      <translation>Position und Größe einer Seite dürfen nicht negativ sein.</translation>
    </message>
    <message>
      <source>The data service gave a malformed table.</source>
      <translation>Der Datendienst hat eine fehlerhafte Tabelle geliefert.</translation>
    </message>
    <message>
      <source>The data service stopped while reading %1. %2</source>
      <translation>Der Datendienst wurde beim Lesen von %1 beendet. %2</translation>
    </message>
    <message>
      <source>The request could not be sent to the data service.</source>
      <translation>Die Anfrage konnte nicht an den Datendienst gesendet werden.</translation>
    </message>
    <message>
      <source>Try again.</source>
      <translation>Versuchen Sie es erneut.</translation>
    </message>
  </context>
  <context>
    <name>assay::EventLog</name>
    <message>
      <source>Conversation %1 has no event %2.</source>
      <translation>Die Unterhaltung %1 hat kein Ereignis %2.</translation>
    </message>
    <message>
      <source>The event is nested too deeply to be stored.</source>
      <translation>Das Ereignis ist zu tief verschachtelt, um gespeichert zu werden.</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>Es gibt keine Unterhaltung %1.</translation>
    </message>
    <message>
      <source>event %1 cannot be read</source>
      <translation>Ereignis %1 ist nicht lesbar</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>„%1“ ist nicht der Name einer gespeicherten Ausgabe.</translation>
    </message>
  </context>
  <context>
    <name>assay::GridView</name>
    <message>
      <source>Select all</source>
      <translation>Alles auswählen</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>fehlt</translation>
    </message>
  </context>
  <context>
    <name>assay::HttpCall</name>
    <message>
      <source>It is not a stream of events.</source>
      <translation>Sie ist kein Ereignisstrom.</translation>
    </message>
    <message>
      <source>The server was silent for %1.</source>
      <translation>Der Server hat %1 lang nicht geantwortet.</translation>
    </message>
  </context>
  <context>
    <name>assay::Kernel</name>
    <message>
      <source>Python was restarted, so all variables are gone.</source>
      <translation>Python wurde neu gestartet; alle Variablen sind daher verloren.</translation>
    </message>
    <message>
      <source>The code is longer than the limit of 16 MB.</source>
      <translation>Der Code überschreitet das Limit von 16 MB.</translation>
    </message>
  </context>
  <context>
    <name>assay::KernelSession</name>
    <message>
      <source>The variables of earlier steps could not be rebuilt, because “%1” did not finish. %2</source>
      <translation>Die Variablen früherer Schritte konnten nicht wiederhergestellt werden, weil „%1“ nicht abgeschlossen wurde. %2</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyPanel</name>
    <message>
      <source>Checking…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>Passphrase wählen</translation>
    </message>
    <message>
      <source>Claude API key</source>
      <translation>Claude-API-Schlüssel</translation>
    </message>
    <message>
      <source>Connected. The key works.</source>
      <translation>Verbunden. Der Schlüssel funktioniert.</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>Schlüssel entfernen</translation>
    </message>
    <message>
      <source>Keep in a protected file</source>
      <translation>In geschützter Datei speichern</translation>
    </message>
    <message>
      <source>Keep in the system keychain</source>
      <translation>Im Schlüsselbund speichern</translation>
    </message>
    <message>
      <source>Keep until Assay closes</source>
      <translation>Bis zum Beenden behalten</translation>
    </message>
    <message>
      <source>No system keychain was found.</source>
      <translation>Es wurde kein Schlüsselbund gefunden.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Passphrase</translation>
    </message>
    <message>
      <source>Paste another key to replace it</source>
      <translation>Zum Ersetzen neuen Schlüssel einfügen</translation>
    </message>
    <message>
      <source>Paste your Claude API key</source>
      <translation>Claude-API-Schlüssel einfügen</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>Speichern und testen</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>Verbindung testen</translation>
    </message>
    <message>
      <source>The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which overrides a saved one.</source>
      <translation>Der Schlüssel stammt aus ANTHROPIC_API_KEY oder ANTHROPIC_AUTH_TOKEN und hat Vorrang vor einem gespeicherten.</translation>
    </message>
    <message>
      <source>The key was removed.</source>
      <translation>Der Schlüssel wurde entfernt.</translation>
    </message>
    <message>
      <source>The server answered, but lists no models.</source>
      <translation>Der Server hat geantwortet, nennt aber keine Modelle.</translation>
    </message>
    <message>
      <source>This key needs a workspace id. Enter it above and test again.</source>
      <translation>Dieser Schlüssel benötigt eine Workspace-ID. Geben Sie sie oben ein, und testen Sie erneut.</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Entsperren</translation>
    </message>
    <message>
      <source>Where to keep the key</source>
      <translation>Speicherort des Schlüssels</translation>
    </message>
    <message>
      <source>Workspace id</source>
      <translation>Workspace-ID</translation>
    </message>
    <message>
      <source>Workspace id, if your key needs one</source>
      <translation>Workspace-ID, falls Ihr Schlüssel eine benötigt</translation>
    </message>
    <message>
      <source>Your key is in a passphrase-protected file.</source>
      <translation>Ihr Schlüssel liegt in einer passphrasegeschützten Datei.</translation>
    </message>
    <message>
      <source>Your key is in a protected file. Enter its passphrase.</source>
      <translation>Ihr Schlüssel liegt in einer geschützten Datei. Geben Sie die Passphrase ein.</translation>
    </message>
    <message>
      <source>Your key is in the system keychain.</source>
      <translation>Ihr Schlüssel liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
      <source>Your key is kept until Assay closes.</source>
      <translation>Ihr Schlüssel bleibt erhalten, bis Assay geschlossen wird.</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message>
      <source>%1 could not be removed: %2.</source>
      <translation>%1 konnte nicht entfernt werden: %2.</translation>
    </message>
    <message>
      <source>The earlier key may still be stored in it.</source>
      <translation>Der frühere Schlüssel ist dort möglicherweise noch gespeichert.</translation>
    </message>
    <message>
      <source>The key was changed in the meantime.</source>
      <translation>Der Schlüssel wurde inzwischen geändert.</translation>
    </message>
    <message numerus="yes">
      <source>The passphrase needs at least %n character(s).</source>
      <translation>
        <numerusform>Die Passphrase muss mindestens %n Zeichen haben.</numerusform>
        <numerusform>Die Passphrase muss mindestens %n Zeichen haben.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::Keychain</name>
    <message>
      <source>Keep the key in a protected file or in memory.</source>
      <translation>Bewahren Sie den Schlüssel in einer geschützten Datei oder im Arbeitsspeicher auf.</translation>
    </message>
    <message>
      <source>The keychain could not be used: %1</source>
      <translation>Der Schlüsselbund konnte nicht verwendet werden: %1</translation>
    </message>
    <message>
      <source>The keychain did not answer.</source>
      <translation>Der Schlüsselbund hat nicht geantwortet.</translation>
    </message>
    <message>
      <source>The keychain is turned off.</source>
      <translation>Der Schlüsselbund ist ausgeschaltet.</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>Über &amp;Assay</translation>
    </message>
    <message>
      <source>&amp;Close window</source>
      <translation>Fenster &amp;schließen</translation>
    </message>
    <message>
      <source>&amp;Conversation</source>
      <translation>&amp;Unterhaltung</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>&amp;Daten</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>&amp;Go to the message box</source>
      <translation>Zum &amp;Eingabefeld</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation>&amp;Helles Design</translation>
    </message>
    <message>
      <source>&amp;New conversation</source>
      <translation>&amp;Neue Unterhaltung</translation>
    </message>
    <message>
      <source>&amp;Normal text size</source>
      <translation>&amp;Normale Textgröße</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <source>&amp;Project</source>
      <translation>&amp;Projekt</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
      <source>&amp;Search conversations</source>
      <translation>Unterhaltungen &amp;durchsuchen</translation>
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
      <source>&amp;Sidebar</source>
      <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>&amp;Stoppen</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>A step needs your approval</source>
      <translation>Ein Schritt braucht Ihre Freigabe</translation>
    </message>
    <message>
      <source>Add sa&amp;mple data</source>
      <translation>Beispiel&amp;daten hinzufügen</translation>
    </message>
    <message>
      <source>Assay has finished</source>
      <translation>Assay ist fertig</translation>
    </message>
    <message>
      <source>Copy &amp;diagnostics</source>
      <translation>&amp;Diagnosedaten kopieren</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
      <source>Dar&amp;k theme</source>
      <translation>D&amp;unkles Design</translation>
    </message>
    <message>
      <source>Diagnostics were copied. They hold no data, file names or key.</source>
      <translation>Die Diagnosedaten wurden kopiert. Sie enthalten weder Ihre Daten noch Dateinamen oder den Schlüssel.</translation>
    </message>
    <message>
      <source>Drop to add as a table</source>
      <translation>Ablegen, um als Tabelle hinzuzufügen</translation>
    </message>
    <message>
      <source>Finish or cancel your edit before you change the text size.</source>
      <translation>Schließen Sie die Bearbeitung ab oder brechen Sie sie ab, bevor Sie die Textgröße ändern.</translation>
    </message>
    <message>
      <source>La&amp;rger text</source>
      <translation>Text ver&amp;größern</translation>
    </message>
    <message>
      <source>Move to &amp;trash…</source>
      <translation>In den &amp;Papierkorb…</translation>
    </message>
    <message>
      <source>Re&amp;fresh stale steps</source>
      <translation>Veraltete Schritte &amp;aktualisieren</translation>
    </message>
    <message>
      <source>S&amp;maller text</source>
      <translation>Text ver&amp;kleinern</translation>
    </message>
    <message>
      <source>S&amp;ystem theme</source>
      <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
      <source>Show &amp;log folder</source>
      <translation>&amp;Protokollordner anzeigen</translation>
    </message>
    <message>
      <source>Show its f&amp;iles</source>
      <translation>&amp;Dateien anzeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::MarkdownView</name>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation>Als Markdown kopieren</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open %1</source>
      <translation>%1 öffnen</translation>
    </message>
    <message>
      <source>Open this address in your browser?</source>
      <translation>Diese Adresse im Browser öffnen?</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Alles auswählen</translation>
    </message>
  </context>
  <context>
    <name>assay::ModelCatalog</name>
    <message>
      <source>It is not a list of models.</source>
      <translation>Sie ist keine Liste von Modellen.</translation>
    </message>
  </context>
  <context>
    <name>assay::NameCompleter</name>
    <message>
      <source>Table and column names</source>
      <translation>Tabellen- und Spaltennamen</translation>
    </message>
  </context>
  <context>
    <name>assay::NotesDialog</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Claude reads these in every conversation of this project. Write down definitions, rules and quirks of the data. To describe one column, right-click its header in the data pane.</source>
      <translation>Claude liest diese Notizen in jeder Unterhaltung dieses Projekts. Halten Sie Definitionen, Regeln und Eigenheiten der Daten fest. Um eine einzelne Spalte zu beschreiben, klicken Sie im Datenbereich mit der rechten Maustaste auf ihre Überschrift.</translation>
    </message>
    <message>
      <source>For example: Our financial year starts in April. Revenue excludes returns.</source>
      <translation>Zum Beispiel: Unser Geschäftsjahr beginnt im April. Der Umsatz enthält keine Retouren.</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>Projektnotizen</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
  </context>
  <context>
    <name>assay::OpenProject</name>
    <message>
      <source>Stop it before you delete it.</source>
      <translation>Stoppen Sie sie, bevor Sie sie löschen.</translation>
    </message>
    <message>
      <source>The project in %1 has no conversation yet.</source>
      <translation>Das Projekt in %1 hat noch keine Unterhaltung.</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>In dieser Unterhaltung wird noch gearbeitet.</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>%1 missing</source>
      <translation>%1 ohne Wert</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n Wert</numerusform>
        <numerusform>%1 · %n Werte</numerusform>
      </translation>
    </message>
    <message>
      <source>boolean</source>
      <translation>Ja/Nein</translation>
    </message>
    <message>
      <source>date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>Datum und Zeit</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>Dezimalzahl</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>Ganzzahl</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>fehlt</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>time</source>
      <translation>Uhrzeit</translation>
    </message>
  </context>
  <context>
    <name>assay::Popover</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · %2 · %3 · code offline</source>
      <translation>%1 · %2 · %3 · Code offline</translation>
    </message>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · inaktiv</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · startet…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1: %2, %3 Arbeitsspeicher</translation>
    </message>
    <message>
      <source>A change restarts Python. Earlier steps are rerun to rebuild their variables.</source>
      <translation>Eine Änderung startet Python neu. Frühere Schritte werden erneut ausgeführt, um ihre Variablen wiederherzustellen.</translation>
    </message>
    <message>
      <source>Limits for each step</source>
      <translation>Limits pro Schritt</translation>
    </message>
    <message>
      <source>No code can run.</source>
      <translation>Es kann kein Code ausgeführt werden.</translation>
    </message>
    <message>
      <source>No sandbox</source>
      <translation>Keine Sandbox</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>Zurzeit läuft keine Sandbox. Sie startet, sobald es etwas zu tun gibt; außerhalb wird nie Code ausgeführt.</translation>
    </message>
    <message>
      <source>Protection</source>
      <translation>Schutz</translation>
    </message>
    <message>
      <source>Sandbox: %1</source>
      <translation>Sandbox: %1</translation>
    </message>
    <message>
      <source>The profile can be changed once the work has finished or is stopped.</source>
      <translation>Das Profil lässt sich ändern, sobald die Arbeit beendet oder gestoppt ist.</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>Was zurzeit gilt</translation>
    </message>
  </context>
  <context>
    <name>assay::Project</name>
    <message>
      <source>%1 is a file, not a project's folder.</source>
      <translation>%1 ist eine Datei, kein Projektordner.</translation>
    </message>
    <message>
      <source>%1 is not an Assay project, and is not empty.</source>
      <translation>%1 ist kein Assay-Projekt und nicht leer.</translation>
    </message>
    <message>
      <source>%1 is read-only or closed to you: %2.</source>
      <translation>%1 ist schreibgeschützt oder für Sie nicht zugänglich: %2.</translation>
    </message>
    <message>
      <source>A project needs a name.</source>
      <translation>Ein Projekt braucht einen Namen.</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>Erlauben Sie den Schreibzugriff, oder kopieren Sie das Projekt in einen eigenen Ordner.</translation>
    </message>
    <message>
      <source>Choose a project, or a new or empty folder.</source>
      <translation>Wählen Sie ein Projekt oder einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
      <source>No folder was given for the project.</source>
      <translation>Für das Projekt wurde kein Ordner angegeben.</translation>
    </message>
    <message>
      <source>“%1” cannot name a scratch folder.</source>
      <translation>„%1“ ist kein gültiger Name für einen temporären Ordner.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectActions</name>
    <message>
      <source>Add data</source>
      <translation>Daten hinzufügen</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>Erstellen</translation>
    </message>
    <message>
      <source>Move project to trash…</source>
      <translation>Projekt in den Papierkorb…</translation>
    </message>
    <message>
      <source>Move this conversation to the trash?</source>
      <translation>Diese Unterhaltung in den Papierkorb verschieben?</translation>
    </message>
    <message>
      <source>Move this project to the trash?</source>
      <translation>Dieses Projekt in den Papierkorb verschieben?</translation>
    </message>
    <message>
      <source>Move to trash</source>
      <translation>In den Papierkorb</translation>
    </message>
    <message>
      <source>Name of the conversation</source>
      <translation>Name der Unterhaltung</translation>
    </message>
    <message>
      <source>Name of the new project</source>
      <translation>Name des neuen Projekts</translation>
    </message>
    <message>
      <source>Name of the project</source>
      <translation>Name des Projekts</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Neue Unterhaltung</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>Neues Projekt…</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>Es konnte kein Dateimanager geöffnet werden.</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>Projekt öffnen</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>Projekt öffnen…</translation>
    </message>
    <message>
      <source>Project notes…</source>
      <translation>Projektnotizen…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove this table?</source>
      <translation>Diese Tabelle entfernen?</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>Rename project…</source>
      <translation>Projekt umbenennen…</translation>
    </message>
    <message>
      <source>Show project folder</source>
      <translation>Projektordner anzeigen</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>Schritte, die %1 lesen, lassen sich dann nicht mehr ausführen. Die Originaldatei bleibt unberührt.</translation>
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
      <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>Der Ordner ist %1.</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>Die Nachrichten, Diagramme und Dateien von „%1“ kommen als gewöhnliche Dateien in den Papierkorb des Systems. Assay kann sie nicht wieder einlesen.</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with all its tables and conversations. The files you added are left alone.</source>
      <translation>„%1“ kommt mit allen Tabellen und Unterhaltungen in den Papierkorb des Systems. Die von Ihnen hinzugefügten Dateien bleiben unberührt.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectCatalog</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 ist kein Assay-Projekt.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay, and was left as it is.</source>
      <translation>%1 wurde mit einer neueren Version von Assay gespeichert und blieb unverändert.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProposalRow</name>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>Hinzugefügt</translation>
    </message>
    <message>
      <source>Claude suggests a description for %1 in %2</source>
      <translation>Claude schlägt eine Beschreibung für %1 in %2 vor</translation>
    </message>
    <message>
      <source>Claude suggests a project note</source>
      <translation>Claude schlägt eine Projektnotiz vor</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>Verworfen</translation>
    </message>
  </context>
  <context>
    <name>assay::QuestionRow</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Edit this question</source>
      <translation>Diese Frage bearbeiten</translation>
    </message>
    <message>
      <source>Edited question</source>
      <translation>Bearbeitete Frage</translation>
    </message>
    <message>
      <source>Next version</source>
      <translation>Nächste Version</translation>
    </message>
    <message>
      <source>Previous version</source>
      <translation>Vorherige Version</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <source>This starts a new branch. The present one is kept.</source>
      <translation>Damit beginnt ein neuer Zweig. Der bisherige bleibt erhalten.</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>Ihre Frage</translation>
    </message>
  </context>
  <context>
    <name>assay::ReplyStream</name>
    <message>
      <source>The reply stopped before its end.</source>
      <translation>Die Antwort brach vorzeitig ab.</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableModel</name>
    <message>
      <source>%1 · first %2 of %3 columns</source>
      <translation>%1 · erste %2 von %3 Spalten</translation>
    </message>
    <message>
      <source>first %1 of %2 rows</source>
      <translation>erste %1 von %2 Zeilen</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>fehlt</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableView</name>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy table</source>
      <translation>Tabelle kopieren</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>Ergebnistabelle</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Weniger anzeigen</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>Mehr anzeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxProcess</name>
    <message>
      <source>The sandbox helper ended unexpectedly.</source>
      <translation>Das Sandbox-Hilfsprogramm wurde unerwartet beendet.</translation>
    </message>
  </context>
  <context>
    <name>assay::SettingsDialog</name>
    <message>
      <source>%1 is set, and overrides this.</source>
      <translation>%1 ist gesetzt und hat Vorrang.</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API-Schlüssel</translation>
    </message>
    <message>
      <source>After this many, Claude waits for you to continue.</source>
      <translation>Danach wartet Claude, bis Sie fortfahren.</translation>
    </message>
    <message>
      <source>Anthropic’s own</source>
      <translation>Der von Anthropic</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>Darstellung</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>Freigabe</translation>
    </message>
    <message>
      <source>Ask me before each of Claude’s steps runs</source>
      <translation>Vor jedem Schritt von Claude nachfragen</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Automatic takes the newest Sonnet. You can also type a model’s id.</source>
      <translation>„Automatisch“ nimmt das neueste Sonnet. Sie können auch eine Modell-ID eingeben.</translation>
    </message>
    <message>
      <source>Changes apply at once.</source>
      <translation>Änderungen gelten sofort.</translation>
    </message>
    <message>
      <source>Claude</source>
      <translation>Claude</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>Aufwand</translation>
    </message>
    <message>
      <source>Endpoint</source>
      <translation>Endpunkt</translation>
    </message>
    <message>
      <source>Extra high</source>
      <translation>Sehr hoch</translation>
    </message>
    <message>
      <source>Further requests wait their turn. 0 means no cap.</source>
      <translation>Weitere Anfragen warten, bis sie an der Reihe sind. 0 bedeutet unbegrenzt.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Hoch</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limits</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Niedrig</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximal</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>More effort takes longer and costs more.</source>
      <translation>Mehr Aufwand dauert länger und kostet mehr.</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>Unbegrenzt</translation>
    </message>
    <message>
      <source>Not saved. %1</source>
      <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
      <source>Requests per minute</source>
      <translation>Anfragen pro Minute</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Bereiche</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Spending cap</source>
      <translation>Kostenobergrenze</translation>
    </message>
    <message>
      <source>Steps per question</source>
      <translation>Schritte pro Frage</translation>
    </message>
    <message>
      <source>System</source>
      <translation>System</translation>
    </message>
    <message>
      <source>Takes effect the next time Assay starts.</source>
      <translation>Gilt ab dem nächsten Start von Assay.</translation>
    </message>
    <message>
      <source>The model’s default</source>
      <translation>Standard des Modells</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Design</translation>
    </message>
    <message>
      <source>US dollars per conversation, at list prices. 0 means no cap.</source>
      <translation>US-Dollar pro Unterhaltung, nach Listenpreisen. 0 bedeutet unbegrenzt.</translation>
    </message>
  </context>
  <context>
    <name>assay::Sidebar</name>
    <message>
      <source>Conversations</source>
      <translation>Unterhaltungen</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Daten</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Treffer</translation>
    </message>
    <message>
      <source>Move to trash…</source>
      <translation>In den Papierkorb…</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Neue Unterhaltung</translation>
    </message>
    <message>
      <source>No conversations yet.</source>
      <translation>Noch keine Unterhaltungen.</translation>
    </message>
    <message>
      <source>No tables yet.</source>
      <translation>Noch keine Tabellen.</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>Keine Treffer.</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>Projektnotizen</translation>
    </message>
    <message>
      <source>Project: %1</source>
      <translation>Projekt: %1</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Projekte</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Umbenennen…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search all conversations</source>
      <translation>Alle Unterhaltungen durchsuchen</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Show its files</source>
      <translation>Dateien anzeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::Spinner</name>
    <message>
      <source>Working</source>
      <translation>In Arbeit</translation>
    </message>
  </context>
  <context>
    <name>assay::StepHeader</name>
    <message>
      <source>%1 (edited)</source>
      <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
      <source>A step before this one, or a table it reads, has changed since it ran.</source>
      <translation>Seit der Ausführung hat sich ein früherer Schritt oder eine verwendete Tabelle geändert.</translation>
    </message>
    <message>
      <source>Actions for this step</source>
      <translation>Aktionen für diesen Schritt</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>%1 einklappen</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Code kopieren</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>%1 ausklappen</translation>
    </message>
    <message>
      <source>Failed · %1</source>
      <translation>Fehler · %1</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Unterbrochen</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>Freigabe nötig</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>Nicht ausgeführt</translation>
    </message>
    <message>
      <source>Out of memory · %1</source>
      <translation>Speicherlimit · %1</translation>
    </message>
    <message>
      <source>Out of time · %1</source>
      <translation>Zeitlimit · %1</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Erneut ausführen</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>Läuft…</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>Veraltet</translation>
    </message>
    <message>
      <source>Stopped · %1</source>
      <translation>Gestoppt · %1</translation>
    </message>
    <message>
      <source>The sandbox profile that this step ran under.</source>
      <translation>Das Sandbox-Profil, mit dem dieser Schritt lief.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Wartet</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Wird geschrieben…</translation>
    </message>
    <message>
      <source>✓ %1</source>
      <translation>✓ %1</translation>
    </message>
    <message>
      <source>✓ %1 · %2</source>
      <translation>✓ %1 · %2</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRow</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Claude wants to run this code in the sandbox.</source>
      <translation>Claude möchte diesen Code in der Sandbox ausführen.</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ausführen</translation>
    </message>
    <message>
      <source>Run again under %1</source>
      <translation>Mit „%1“ erneut ausführen</translation>
    </message>
    <message>
      <source>Runs on the variables of the steps before it. Later steps go stale.</source>
      <translation>Nutzt die Variablen der vorherigen Schritte. Spätere Schritte veralten.</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>Code des Schritts</translation>
    </message>
    <message>
      <source>This step was interrupted before its result was saved.</source>
      <translation>Dieser Schritt wurde unterbrochen, bevor sein Ergebnis gespeichert war.</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRunner</name>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Your Python</source>
      <translation>Ihr Python</translation>
    </message>
    <message>
      <source>Your SQL</source>
      <translation>Ihr SQL</translation>
    </message>
  </context>
  <context>
    <name>assay::TableImport</name>
    <message>
      <source>%1 changed while it was being read.</source>
      <translation>%1 hat sich während des Lesens geändert.</translation>
    </message>
    <message>
      <source>Add it again once it is complete.</source>
      <translation>Fügen Sie die Datei erneut hinzu, sobald sie vollständig ist.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableLibrary</name>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>Die Tabelle „%1“ hat keine Spalte „%2“.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Es gibt keine Tabelle namens „%1“.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableList</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln Spalte</numerusform>
        <numerusform>%Ln Spalten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n notice(s)</source>
      <translation>
        <numerusform>%n Hinweis</numerusform>
        <numerusform>%n Hinweise</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation>Lesen abbrechen</translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Datei erneut lesen</translation>
    </message>
    <message>
      <source>Reading… %1%</source>
      <translation>Lesen… %1 %</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>Lesen… %1 %, noch %2</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>Datei wurde geändert</translation>
    </message>
  </context>
  <context>
    <name>assay::ThinkingRow</name>
    <message>
      <source>Claude's thinking</source>
      <translation>Claudes Überlegungen</translation>
    </message>
    <message>
      <source>Hide Claude's thinking</source>
      <translation>Claudes Überlegungen ausblenden</translation>
    </message>
    <message>
      <source>Show Claude's thinking</source>
      <translation>Claudes Überlegungen anzeigen</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Überlegungen</translation>
    </message>
  </context>
  <context>
    <name>assay::Transcript</name>
    <message>
      <source>Assay reran earlier steps to rebuild their variables, and these gave a different result than is shown above: %1.</source>
      <translation>Assay hat frühere Schritte erneut ausgeführt, um ihre Variablen wiederherzustellen. Diese lieferten ein anderes Ergebnis als oben gezeigt: %1.</translation>
    </message>
    <message>
      <source>From here on Claude works from a summary of what came before.</source>
      <translation>Ab hier arbeitet Claude mit einer Zusammenfassung des Bisherigen.</translation>
    </message>
  </context>
  <context>
    <name>assay::TranscriptView</name>
    <message>
      <source>Conversation</source>
      <translation>Unterhaltung</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>Zum Ende</translation>
    </message>
    <message>
      <source>Position in the conversation</source>
      <translation>Position in der Unterhaltung</translation>
    </message>
  </context>
  <context>
    <name>assay::Transport</name>
    <message>
      <source>The workspace id holds a character that no id has.</source>
      <translation>Die Workspace-ID enthält ein unzulässiges Zeichen.</translation>
    </message>
    <message>
      <source>There is no API key.</source>
      <translation>Es ist kein API-Schlüssel vorhanden.</translation>
    </message>
  </context>
  <context>
    <name>assay::Turn</name>
    <message>
      <source>Claude stopped early, giving the reason “%1”.</source>
      <translation>Claude hat vorzeitig aufgehört, mit der Begründung „%1“.</translation>
    </message>
    <message>
      <source>Claude's reply was malformed, so it was set aside.</source>
      <translation>Claudes Antwort war fehlerhaft und wurde verworfen.</translation>
    </message>
    <message>
      <source>The conversation is too long to go on, and Claude gave no summary of it.</source>
      <translation>Die Unterhaltung ist zu lang, um sie fortzusetzen, und Claude hat keine Zusammenfassung geliefert.</translation>
    </message>
  </context>
  <context>
    <name>assay::TurnEndRow</name>
    <message>
      <source>%1 tokens (%2 cached) · %3 ·</source>
      <translation>%1 Tokens (%2 aus dem Cache) · %3 ·</translation>
    </message>
    <message>
      <source>Ask again on a new branch. This answer is kept.</source>
      <translation>In einem neuen Zweig erneut fragen. Diese Antwort bleibt erhalten.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Fortfahren</translation>
    </message>
    <message>
      <source>Copy the answer</source>
      <translation>Antwort kopieren</translation>
    </message>
    <message>
      <source>Open Settings</source>
      <translation>Einstellungen öffnen</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>Ask about %1</source>
      <translation>Fragen Sie zu %1</translation>
    </message>
    <message numerus="yes">
      <source>Ask about your %n table(s)</source>
      <translation>
        <numerusform>Fragen Sie zu %n Tabelle</numerusform>
        <numerusform>Fragen Sie zu Ihren %n Tabellen</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>Dateien wählen…</translation>
    </message>
    <message>
      <source>Connect Claude</source>
      <translation>Claude verbinden</translation>
    </message>
    <message>
      <source>Drop a CSV file here</source>
      <translation>CSV-Datei hier ablegen</translation>
    </message>
    <message>
      <source>Files are read on this computer, and code runs in a sandbox with no network.</source>
      <translation>Dateien werden auf diesem Computer gelesen, und Code läuft in einer Sandbox ohne Netzwerk.</translation>
    </message>
    <message>
      <source>Getting started</source>
      <translation>Erste Schritte</translation>
    </message>
    <message>
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. Python and SQL work without a key.</source>
      <translation>Für Fragen ist ein API-Schlüssel von Anthropic nötig. Claude erhält dann Ihre Frage, eine Übersicht jeder Tabelle mit ihren ersten Zeilen und die Ergebnisse der Schritte. Python und SQL funktionieren ohne Schlüssel.</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>Beispieldaten testen</translation>
    </message>
    <message>
      <source>Write a question below, or switch to Python or SQL to run your own code. Drop more files at any time.</source>
      <translation>Schreiben Sie unten eine Frage, oder wechseln Sie zu Python oder SQL, um eigenen Code auszuführen. Weitere Dateien können Sie jederzeit ablegen.</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Sample orders</source>
      <translation>Beispielbestellungen</translation>
    </message>
    <message>
      <source>This project is still at work.</source>
      <translation>In diesem Projekt wird noch gearbeitet.</translation>
    </message>
    <message>
      <source>Untitled project</source>
      <translation>Unbenanntes Projekt</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Warten Sie, oder stoppen Sie die Arbeit, und versuchen Sie es dann erneut.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
      <source>The result could not be written to standard output.</source>
      <translation>Das Ergebnis konnte nicht auf die Standardausgabe geschrieben werden.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::ConversationCommand</name>
    <message>
      <source>--continue needs --project with the folder of an existing project.</source>
      <translation>--continue erfordert --project mit dem Ordner eines vorhandenen Projekts.</translation>
    </message>
    <message>
      <source>--out needs a folder.</source>
      <translation>--out erwartet einen Ordner.</translation>
    </message>
    <message>
      <source>--project needs a folder.</source>
      <translation>--project erwartet einen Ordner.</translation>
    </message>
    <message>
      <source>Add this file as a table. Repeatable.</source>
      <translation>Diese Datei als Tabelle hinzufügen. Wiederholbar.</translation>
    </message>
    <message>
      <source>Chart: %1</source>
      <translation>Diagramm: %1</translation>
    </message>
    <message>
      <source>Charts cannot be written to the folder %1.</source>
      <translation>In den Ordner %1 können keine Diagramme geschrieben werden.</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>Wählen Sie restricted, standard oder large.</translation>
    </message>
    <message>
      <source>Keep the work in this project, made if missing.</source>
      <translation>Die Arbeit in diesem Projekt speichern; es wird bei Bedarf angelegt.</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>Die Limits der Sandbox: restricted, standard (Voreinstellung) oder large.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Es gibt kein Profil namens „%1“.</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>Diagramme in diesen Ordner schreiben (Standard: ein neuer temporärer).</translation>
    </message>
  </context>
</TS>

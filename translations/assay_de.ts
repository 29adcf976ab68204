<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Action</name>
    <message>
      <source>%1 so far</source>
      <translation>bisher %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln item(s)</source>
      <translation>
        <numerusform>%Ln Element</numerusform>
        <numerusform>%Ln Elemente</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln line(s)</source>
      <translation>
        <numerusform>%Ln Zeile</numerusform>
        <numerusform>%Ln Zeilen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln Treffer</numerusform>
        <numerusform>%Ln Treffer</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln Seite</numerusform>
        <numerusform>%Ln Seiten</numerusform>
      </translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Abgelehnt</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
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
      <source>Running…</source>
      <translation>Läuft…</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Gestoppt</translation>
    </message>
    <message>
      <source>The search failed, giving the reason “%1”.</source>
      <translation>Die Suche ist fehlgeschlagen, mit der Begründung „%1“.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Wartet</translation>
    </message>
  </context>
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
      <source>The request was not sent, because it could not be recorded.</source>
      <translation>Die Anfrage wurde nicht gesendet, weil sie nicht aufgezeichnet werden konnte.</translation>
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
    <name>AttachedView</name>
    <message>
      <source>In schema-only mode, a step's result cannot be attached.</source>
      <translation>Im Modus „Nur Schema“ kann das Ergebnis eines Schritts nicht angehängt werden.</translation>
    </message>
    <message>
      <source>This view cannot be attached: all its columns are hidden from Claude.</source>
      <translation>Diese Ansicht kann nicht angehängt werden: Alle ihre Spalten sind vor Claude verborgen.</translation>
    </message>
  </context>
  <context>
    <name>AuditChain</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>%1 is not an exported audit log.</source>
      <translation>%1 ist kein exportiertes Prüfprotokoll.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 wurde mit einer neueren Version von Assay gespeichert.</translation>
    </message>
    <message>
      <source>The audit log is empty.</source>
      <translation>Das Prüfprotokoll ist leer.</translation>
    </message>
    <message>
      <source>The chain is broken. %1</source>
      <translation>Die Kette ist unterbrochen. %1</translation>
    </message>
    <message numerus="yes">
      <source>The chain of %Ln entry(s) is intact.</source>
      <translation>
        <numerusform>Die Kette aus %Ln Eintrag ist intakt.</numerusform>
        <numerusform>Die Kette aus %Ln Einträgen ist intakt.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>AuditCommand</name>
    <message>
      <source>%1 exists already, and is not replaced.</source>
      <translation>%1 ist schon vorhanden und wird nicht ersetzt.</translation>
    </message>
    <message>
      <source>--expect takes a hash of 64 hexadecimal digits.</source>
      <translation>--expect erwartet einen Hash aus 64 Hexadezimalziffern.</translation>
    </message>
    <message>
      <source>--export needs the name of a file.</source>
      <translation>--export braucht einen Dateinamen.</translation>
    </message>
    <message>
      <source>Fail unless the log still holds this hash, noted earlier.</source>
      <translation>Fehlschlagen, wenn das Protokoll diesen früher notierten Hash nicht mehr enthält.</translation>
    </message>
    <message>
      <source>Give either --project or --file.</source>
      <translation>Geben Sie entweder --project oder --file an.</translation>
    </message>
    <message>
      <source>Latest hash: %1</source>
      <translation>Letzter Hash: %1</translation>
    </message>
    <message>
      <source>No entry has the expected hash. The log was rewritten or cut short, or it is another project's.</source>
      <translation>Kein Eintrag hat den erwarteten Hash. Das Protokoll wurde umgeschrieben oder gekürzt, oder es gehört zu einem anderen Projekt.</translation>
    </message>
    <message>
      <source>Print every entry.</source>
      <translation>Jeden Eintrag ausgeben.</translation>
    </message>
    <message>
      <source>Verify this exported log.</source>
      <translation>Dieses exportierte Protokoll prüfen.</translation>
    </message>
    <message>
      <source>Verify this project's log.</source>
      <translation>Das Protokoll dieses Projekts prüfen.</translation>
    </message>
    <message>
      <source>Write the log to this new file.</source>
      <translation>Das Protokoll in diese neue Datei schreiben.</translation>
    </message>
  </context>
  <context>
    <name>AuditFault</name>
    <message>
      <source>Entry %1 does not follow from the one before it. One of the two was replaced.</source>
      <translation>Eintrag %1 schließt nicht an den vorigen an. Einer der beiden wurde ersetzt.</translation>
    </message>
    <message>
      <source>Entry %1 is missing.</source>
      <translation>Eintrag %1 fehlt.</translation>
    </message>
    <message>
      <source>Entry %1 was changed after it was written.</source>
      <translation>Eintrag %1 wurde nachträglich geändert.</translation>
    </message>
    <message>
      <source>The entries are out of order from entry %1 on.</source>
      <translation>Ab Eintrag %1 stimmt die Reihenfolge nicht.</translation>
    </message>
  </context>
  <context>
    <name>AuditWords</name>
    <message>
      <source>%1 hidden from Claude</source>
      <translation>%1 vor Claude verborgen</translation>
    </message>
    <message>
      <source>%1 no longer hidden</source>
      <translation>%1 nicht mehr verborgen</translation>
    </message>
    <message>
      <source>%1 sent to %2</source>
      <translation>%1 an %2 gesendet</translation>
    </message>
    <message>
      <source>A conversation went to the trash</source>
      <translation>Eine Unterhaltung kam in den Papierkorb</translation>
    </message>
    <message>
      <source>Allowed despite hidden columns</source>
      <translation>Trotz verborgener Spalten erlaubt</translation>
    </message>
    <message>
      <source>An MCP client's code</source>
      <translation>Code eines MCP-Clients</translation>
    </message>
    <message>
      <source>Another folder chosen</source>
      <translation>Anderer Ordner gewählt</translation>
    </message>
    <message>
      <source>Claude's code</source>
      <translation>Claudes Code</translation>
    </message>
    <message>
      <source>Code may only read</source>
      <translation>Code darf nur lesen</translation>
    </message>
    <message>
      <source>Code may write</source>
      <translation>Code darf schreiben</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Verbindung</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Abgelehnt</translation>
    </message>
    <message>
      <source>Deletion</source>
      <translation>Löschung</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Festplatte</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Download</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>Geleert</translation>
    </message>
    <message>
      <source>Extra folders allowed</source>
      <translation>Zusätzliche Ordner erlaubt</translation>
    </message>
    <message>
      <source>Extra folders barred</source>
      <translation>Zusätzliche Ordner gesperrt</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Abgeschlossen</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>Installiert</translation>
    </message>
    <message>
      <source>Limit hit</source>
      <translation>Limit erreicht</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Arbeitsspeicher</translation>
    </message>
    <message>
      <source>Out of memory</source>
      <translation>Speicher erschöpft</translation>
    </message>
    <message>
      <source>Out of time</source>
      <translation>Zeit abgelaufen</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dauerhafter Arbeitsordner</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>Datenschutz</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Prozesse</translation>
    </message>
    <message>
      <source>Processor time</source>
      <translation>Prozessorzeit</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>Profil</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>Verweigert</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Entfernt</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Anfrage</translation>
    </message>
    <message>
      <source>Schema-only mode off</source>
      <translation>Modus „Nur Schema“ aus</translation>
    </message>
    <message>
      <source>Schema-only mode on</source>
      <translation>Modus „Nur Schema“ ein</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Gestartet</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Gestoppt</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>Temporärer Arbeitsordner</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>Werkzeug</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>Unlesbar</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Wo Code läuft</translation>
    </message>
    <message>
      <source>Workspace</source>
      <translation>Arbeitsordner</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>Ihr Code</translation>
    </message>
  </context>
  <context>
    <name>Backend</name>
    <message>
      <source>Container</source>
      <translation>Container</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>Dieser Computer</translation>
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
    <name>Check</name>
    <message>
      <source>CPU limit</source>
      <translation>CPU-Limit</translation>
    </message>
    <message>
      <source>Disk limit</source>
      <translation>Festplattenlimit</translation>
    </message>
    <message>
      <source>Environment variables</source>
      <translation>Umgebungsvariablen</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Zusätzliche Ordner</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>Installation</translation>
    </message>
    <message>
      <source>Memory limit</source>
      <translation>Speicherlimit</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netzwerk</translation>
    </message>
    <message>
      <source>Process limit</source>
      <translation>Prozesslimit</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Python-Laufzeitumgebung</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>Dateien lesen</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>Sandbox</translation>
    </message>
    <message>
      <source>Time limit</source>
      <translation>Zeitlimit</translation>
    </message>
    <message>
      <source>Writing files</source>
      <translation>Dateien schreiben</translation>
    </message>
  </context>
  <context>
    <name>CommandCall</name>
    <message>
      <source>There is no background command %1.</source>
      <translation>Es gibt keinen Hintergrundbefehl %1.</translation>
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
      <source>Run a recipe again, without Claude.</source>
      <translation>Ein Rezept erneut ausführen, ohne Claude.</translation>
    </message>
    <message>
      <source>Run sandboxes for another computer, over ssh.</source>
      <translation>Sandboxes für einen anderen Computer über ssh ausführen.</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
      <source>Serve the sandbox and its tools to MCP clients.</source>
      <translation>Die Sandbox und ihre Werkzeuge für MCP-Clients bereitstellen.</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
      <source>Show what a project has sent to Claude.</source>
      <translation>Zeigen, was ein Projekt an Claude gesendet hat.</translation>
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
      <source>Verify, list or export a project's audit log.</source>
      <translation>Das Prüfprotokoll eines Projekts prüfen, auflisten oder exportieren.</translation>
    </message>
    <message>
      <source>Write a conversation or the report to a file.</source>
      <translation>Eine Unterhaltung oder den Bericht in eine Datei schreiben.</translation>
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
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>„%1“ ist ein Argument zu viel. Setzen Sie Argumente mit Leerzeichen in Anführungszeichen.</translation>
    </message>
  </context>
  <context>
    <name>Comparison</name>
    <message>
      <source>Every step gave the same result.</source>
      <translation>Jeder Schritt ergab dasselbe.</translation>
    </message>
    <message>
      <source>Steps with another result: %L1.</source>
      <translation>Schritte mit anderem Ergebnis: %L1.</translation>
    </message>
    <message>
      <source>The data is new.</source>
      <translation>Die Daten sind neu.</translation>
    </message>
    <message>
      <source>The data is the same as in the recipe.</source>
      <translation>Die Daten sind dieselben wie im Rezept.</translation>
    </message>
    <message>
      <source>Traced figures confirmed: %L1 of %L1.</source>
      <translation>Bestätigte zurückverfolgte Zahlen: %L1 von %L1.</translation>
    </message>
    <message>
      <source>Traced figures that changed: %L1 of %L2.</source>
      <translation>Geänderte zurückverfolgte Zahlen: %L1 von %L2.</translation>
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
    <name>ConnectionAttempt</name>
    <message>
      <source>%1 is allowed, but could not be reached.</source>
      <translation>%1 ist erlaubt, war aber nicht erreichbar.</translation>
    </message>
    <message>
      <source>A connection to %1 was allowed.</source>
      <translation>Eine Verbindung zu %1 wurde erlaubt.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it is not on the allowed list.</source>
      <translation>Eine Verbindung zu %1 wurde blockiert, weil das Ziel nicht auf der Liste der erlaubten steht.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it was not encrypted for that name.</source>
      <translation>Eine Verbindung zu %1 wurde blockiert, weil sie nicht für diesen Namen verschlüsselt war.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because rebuilding variables never repeats a request. Run that step again yourself.</source>
      <translation>Eine Verbindung zu %1 wurde blockiert, weil beim Wiederherstellen von Variablen nie eine Anfrage wiederholt wird. Führen Sie den Schritt selbst erneut aus.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because that name leads to this computer or a private network.</source>
      <translation>Eine Verbindung zu %1 wurde blockiert, weil dieser Name zu diesem Computer oder in ein privates Netz führt.</translation>
    </message>
    <message>
      <source>A connection to %1 was cut off, because the sandbox had sent too much.</source>
      <translation>Eine Verbindung zu %1 wurde getrennt, weil die Sandbox zu viel gesendet hatte.</translation>
    </message>
    <message>
      <source>A connection was blocked, because it named no valid destination.</source>
      <translation>Eine Verbindung wurde blockiert, weil sie kein gültiges Ziel nannte.</translation>
    </message>
    <message>
      <source>A connection was blocked, because too many were open at once.</source>
      <translation>Eine Verbindung wurde blockiert, weil zu viele gleichzeitig offen waren.</translation>
    </message>
  </context>
  <context>
    <name>ContainerSettings</name>
    <message>
      <source>A file that was written in the container did not reach this computer.</source>
      <translation>Eine im Container geschriebene Datei ist nicht auf diesem Computer angekommen.</translation>
    </message>
    <message>
      <source>Check that the engine is running and can reach the network.</source>
      <translation>Prüfen Sie, ob die Engine läuft und das Netzwerk erreicht.</translation>
    </message>
    <message>
      <source>The image was not built (%1).</source>
      <translation>Das Image wurde nicht erstellt (%1).</translation>
    </message>
    <message>
      <source>Use letters, digits and the signs . _ - / : and @.</source>
      <translation>Verwenden Sie Buchstaben, Ziffern und die Zeichen . _ - / : und @.</translation>
    </message>
    <message>
      <source>Write each as --name=value, with one of these names: %1.</source>
      <translation>Schreiben Sie jede als --name=Wert, mit einem dieser Namen: %1.</translation>
    </message>
    <message>
      <source>“%1” is not an engine option that Assay accepts.</source>
      <translation>„%1“ ist keine Engine-Option, die Assay akzeptiert.</translation>
    </message>
    <message>
      <source>“%1” is not the name of an image.</source>
      <translation>„%1“ ist kein Name eines Images.</translation>
    </message>
  </context>
  <context>
    <name>ContentWords</name>
    <message numerus="yes">
      <source>%Ln hidden column(s) left out.</source>
      <translation>
        <numerusform>%Ln verborgene Spalte ausgelassen.</numerusform>
        <numerusform>%Ln verborgene Spalten ausgelassen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) as shown: %1 in all.</source>
      <translation>
        <numerusform>%Ln Ergebnistabelle wie angezeigt: insgesamt %1.</numerusform>
        <numerusform>%Ln Ergebnistabellen wie angezeigt: insgesamt %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) at full length: %1 in all.</source>
      <translation>
        <numerusform>%Ln Ergebnistabelle in voller Länge: insgesamt %1.</numerusform>
        <numerusform>%Ln Ergebnistabellen in voller Länge: insgesamt %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every step that the results rest on, with its output.</source>
      <translation>Jeder Schritt, auf dem die Ergebnisse beruhen, mit seiner Ausgabe.</translation>
    </message>
    <message>
      <source>Of the input files, only names, hashes and import notices.</source>
      <translation>Von den Eingabedateien nur Namen, Hashes und Importhinweise.</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1.</source>
      <translation>Ausgelassene Teile, die älter sind als ein Verbergen: %L1.</translation>
    </message>
    <message numerus="yes">
      <source>The whole table %1: %2, %Ln column(s).</source>
      <translation>
        <numerusform>Die ganze Tabelle %1: %2, %Ln Spalte.</numerusform>
        <numerusform>Die ganze Tabelle %1: %2, %Ln Spalten.</numerusform>
      </translation>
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
    <name>DataArguments</name>
    <message>
      <source>--data needs a file or a folder.</source>
      <translation>--data erwartet eine Datei oder einen Ordner.</translation>
    </message>
    <message>
      <source>--set must follow the --data that it is for.</source>
      <translation>--set muss auf das --data folgen, für das es gilt.</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set erwartet KEY=VALUE, nicht „%1“.</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 ist kein Assay-Projekt.</translation>
    </message>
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
      <source>No temporary folder could be made: %1</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>Das Hilfsprogramm ist %1, Python ist %2.</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>Wählen Sie restricted, standard, large oder custom.</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>FEHLER</translation>
    </message>
    <message>
      <source>Only local and container can be tested from here.</source>
      <translation>Von hier aus lassen sich nur local und container testen.</translation>
    </message>
    <message>
      <source>The profile to test: restricted, standard, large or custom. Without it, that of new conversations.</source>
      <translation>Das zu testende Profil: restricted, standard, large oder custom. Ohne Angabe das für neue Unterhaltungen.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Es gibt kein Profil namens „%1“.</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>Um die Sandbox eines Servers zu testen, führen Sie dort „assay doctor“ aus.</translation>
    </message>
    <message>
      <source>Where to test it: local (default) or container.</source>
      <translation>Wo getestet wird: local (Vorgabe) oder container.</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>ok</translation>
    </message>
  </context>
  <context>
    <name>Document</name>
    <message>
      <source>%1 (it failed, and only its start took effect)</source>
      <translation>%1 (fehlgeschlagen, nur der Anfang wurde wirksam)</translation>
    </message>
    <message>
      <source>Long tables left out: %1</source>
      <translation>Ausgelassene lange Tabellen: %1</translation>
    </message>
    <message>
      <source>Out of date: a step or a table that this rests on has changed since.</source>
      <translation>Veraltet: Ein Schritt oder eine Tabelle, worauf dies beruht, hat sich seither geändert.</translation>
    </message>
    <message>
      <source>This analysis also used commands or workspace files. A notebook, a script or a recipe repeats only its Python and SQL, and does not carry those files.</source>
      <translation>Diese Analyse hat auch Befehle oder Dateien aus Arbeitsordnern verwendet. Ein Notebook, ein Skript oder ein Rezept wiederholt nur ihren Python- und SQL-Code und enthält diese Dateien nicht.</translation>
    </message>
  </context>
  <context>
    <name>DocumentBuilder</name>
    <message>
      <source>Left out, because it may hold values of columns that were hidden afterwards.</source>
      <translation>Ausgelassen, weil es Werte von später verborgenen Spalten enthalten kann.</translation>
    </message>
    <message>
      <source>Left out, because its conversation was deleted.</source>
      <translation>Ausgelassen, weil die Unterhaltung gelöscht wurde.</translation>
    </message>
    <message>
      <source>Left out, because its step no longer shows it.</source>
      <translation>Ausgelassen, weil der Schritt es nicht mehr zeigt.</translation>
    </message>
    <message>
      <source>Pin an answer, a table or a chart.</source>
      <translation>Heften Sie eine Antwort, eine Tabelle oder ein Diagramm an.</translation>
    </message>
    <message>
      <source>The report is empty.</source>
      <translation>Der Bericht ist leer.</translation>
    </message>
  </context>
  <context>
    <name>DownloadAddress</name>
    <message>
      <source>%1 is not a public host with https on its usual port.</source>
      <translation>%1 ist kein öffentlicher Host mit https auf dem üblichen Port.</translation>
    </message>
    <message>
      <source>A token for the host can be saved in Settings.</source>
      <translation>Ein Token für den Host lässt sich in den Einstellungen speichern.</translation>
    </message>
    <message>
      <source>An address may have at most %1 characters.</source>
      <translation>Eine Adresse darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
      <source>An address may not hold a login.</source>
      <translation>Eine Adresse darf keine Anmeldedaten enthalten.</translation>
    </message>
    <message>
      <source>Give a whole one that begins with https://.</source>
      <translation>Geben Sie eine vollständige an, die mit https:// beginnt.</translation>
    </message>
    <message>
      <source>It can be reached only if it is listed among the own hosts in Settings.</source>
      <translation>Er ist nur erreichbar, wenn er in den Einstellungen unter „Eigene Hosts“ steht.</translation>
    </message>
    <message>
      <source>That is not a valid address.</source>
      <translation>Das ist keine gültige Adresse.</translation>
    </message>
  </context>
  <context>
    <name>DownloadCall</name>
    <message>
      <source>Downloads are turned off in Settings.</source>
      <translation>Downloads sind in den Einstellungen ausgeschaltet.</translation>
    </message>
    <message>
      <source>Nobody can approve a download on the command line.</source>
      <translation>Auf der Befehlszeile kann niemand einen Download genehmigen.</translation>
    </message>
    <message>
      <source>The Restricted profile allows no downloads.</source>
      <translation>Das Profil „Begrenzt“ erlaubt keine Downloads.</translation>
    </message>
    <message>
      <source>The server is asked for the branch %1.</source>
      <translation>Beim Server wird der Zweig %1 angefragt.</translation>
    </message>
    <message>
      <source>The server sees the whole address. Up to %1 is saved to the workspace as %2.</source>
      <translation>Der Server sieht die ganze Adresse. Bis zu %1 werden als %2 im Arbeitsordner gespeichert.</translation>
    </message>
    <message>
      <source>Your token for this host is sent with the request.</source>
      <translation>Ihr Token für diesen Host wird mit der Anfrage gesendet.</translation>
    </message>
  </context>
  <context>
    <name>DownloadMessages</name>
    <message>
      <source>%1 answered with status %2.</source>
      <translation>%1 hat mit Status %2 geantwortet.</translation>
    </message>
    <message>
      <source>%1 redirects the request again and again.</source>
      <translation>%1 leitet die Anfrage immer wieder weiter.</translation>
    </message>
    <message>
      <source>%1 redirects to an address that cannot be used.</source>
      <translation>%1 leitet an eine Adresse weiter, die nicht verwendet werden kann.</translation>
    </message>
    <message>
      <source>%1 sent nothing for %2, so nothing was kept.</source>
      <translation>%1 hat %2 lang nichts gesendet, daher wurde nichts behalten.</translation>
    </message>
    <message>
      <source>A download may reach only the host that was approved.</source>
      <translation>Ein Download darf nur den genehmigten Host erreichen.</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was downloaded.</source>
      <translation>Abgebrochen. Es wurde nichts heruntergeladen.</translation>
    </message>
    <message>
      <source>Check the address, and the host's token in Settings.</source>
      <translation>Prüfen Sie die Adresse und in den Einstellungen das Token des Hosts.</translation>
    </message>
    <message>
      <source>Check the address.</source>
      <translation>Prüfen Sie die Adresse.</translation>
    </message>
    <message>
      <source>Check the address. If it is private, save a token for the host in Settings.</source>
      <translation>Prüfen Sie die Adresse. Falls sie privat ist, speichern Sie in den Einstellungen ein Token für den Host.</translation>
    </message>
    <message>
      <source>Download an archive of the repository.</source>
      <translation>Laden Sie ein Archiv des Repositorys herunter.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>If you trust it, list it among the own hosts in Settings.</source>
      <translation>Wenn Sie ihm vertrauen, tragen Sie ihn in den Einstellungen unter „Eigene Hosts“ ein.</translation>
    </message>
    <message>
      <source>If your organisation issued it, add the issuer to the system's certificates, or name its file in SSL_CERT_FILE.</source>
      <translation>Falls Ihre Organisation es ausgestellt hat, fügen Sie den Aussteller zu den Zertifikaten des Systems hinzu, oder nennen Sie seine Datei in SSL_CERT_FILE.</translation>
    </message>
    <message>
      <source>Install it, or download an archive of the repository.</source>
      <translation>Installieren Sie es, oder laden Sie ein Archiv des Repositorys herunter.</translation>
    </message>
    <message>
      <source>Nothing can be cloned on macOS, where a sandbox cannot start git.</source>
      <translation>Unter macOS lässt sich nichts klonen, weil eine Sandbox dort git nicht starten kann.</translation>
    </message>
    <message>
      <source>Nothing can be downloaded under reduced isolation, which is always offline.</source>
      <translation>Bei verringerter Isolation, die immer offline ist, lässt sich nichts herunterladen.</translation>
    </message>
    <message>
      <source>The address redirects to another host, which needs an approval of its own: %1</source>
      <translation>Die Adresse leitet zu einem anderen Host weiter, der eine eigene Genehmigung braucht: %1</translation>
    </message>
    <message>
      <source>The answer of %1 holds your token, so nothing was kept.</source>
      <translation>Die Antwort von %1 enthält Ihr Token, daher wurde nichts behalten.</translation>
    </message>
    <message>
      <source>The certificate of %1 is not trusted.</source>
      <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>Die Festplatte ist voll.</translation>
    </message>
    <message>
      <source>The download failed: %1</source>
      <translation>Der Download ist fehlgeschlagen: %1</translation>
    </message>
    <message>
      <source>The download is larger than the limit of %1, so nothing was kept.</source>
      <translation>Der Download überschreitet das Limit von %1, daher wurde nichts behalten.</translation>
    </message>
    <message>
      <source>The download was cut off, so nothing was kept.</source>
      <translation>Der Download wurde unterbrochen, daher wurde nichts behalten.</translation>
    </message>
    <message>
      <source>The download was stopped after %1.</source>
      <translation>Der Download wurde nach %1 gestoppt.</translation>
    </message>
    <message>
      <source>The download was stopped, because it needed too much memory.</source>
      <translation>Der Download wurde gestoppt, weil er zu viel Arbeitsspeicher brauchte.</translation>
    </message>
    <message>
      <source>The repository has more than the limit of %1 files and folders, so nothing was kept.</source>
      <translation>Das Repository überschreitet das Limit von %1 Dateien und Ordnern, daher wurde nichts behalten.</translation>
    </message>
    <message>
      <source>The repository has no branch or tag named %1.</source>
      <translation>Das Repository hat keinen Zweig und kein Tag namens %1.</translation>
    </message>
    <message>
      <source>The repository is empty, or has no default branch.</source>
      <translation>Das Repository ist leer oder hat keinen Standardzweig.</translation>
    </message>
    <message>
      <source>There is no git repository at that address.</source>
      <translation>Unter dieser Adresse gibt es kein git-Repository.</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
      <source>git is not installed on this computer.</source>
      <translation>git ist auf diesem Computer nicht installiert.</translation>
    </message>
  </context>
  <context>
    <name>DownloadRequest</name>
    <message>
      <source>Give one of at most %1 bytes, with no folder and no dot or hyphen at its start.</source>
      <translation>Geben Sie einen mit höchstens %1 Bytes an, ohne Ordner und ohne Punkt oder Bindestrich am Anfang.</translation>
    </message>
    <message>
      <source>That is not the name of a branch or a tag.</source>
      <translation>Das ist kein Name eines Zweigs oder Tags.</translation>
    </message>
    <message>
      <source>That name cannot be used in the workspace.</source>
      <translation>Dieser Name kann im Arbeitsordner nicht verwendet werden.</translation>
    </message>
    <message>
      <source>The address of a repository may not have a query.</source>
      <translation>Die Adresse eines Repositorys darf keine Abfrageparameter haben.</translation>
    </message>
  </context>
  <context>
    <name>DownloadStaging</name>
    <message>
      <source>The download could not be put in the workspace: %1.</source>
      <translation>Der Download konnte nicht im Arbeitsordner abgelegt werden: %1.</translation>
    </message>
    <message>
      <source>The download left something other than plain files, so nothing was kept.</source>
      <translation>Der Download hat etwas anderes als gewöhnliche Dateien hinterlassen, daher wurde nichts behalten.</translation>
    </message>
  </context>
  <context>
    <name>ExportCommand</name>
    <message>
      <source>--%1 applies only to a recipe.</source>
      <translation>--%1 gilt nur für ein Rezept.</translation>
    </message>
    <message>
      <source>--%1 is missing.</source>
      <translation>--%1 fehlt.</translation>
    </message>
    <message>
      <source>--brief applies only to a PDF.</source>
      <translation>--brief gilt nur für ein PDF.</translation>
    </message>
    <message>
      <source>--no-code does not apply to a notebook, a script or a recipe.</source>
      <translation>--no-code gilt nicht für ein Notebook, ein Skript oder ein Rezept.</translation>
    </message>
    <message>
      <source>Export the project's report in place of the conversation.</source>
      <translation>Den Bericht des Projekts statt der Unterhaltung exportieren.</translation>
    </message>
    <message>
      <source>Include hidden columns, and all that is older than their hiding.</source>
      <translation>Verborgene Spalten einschließen, und alles, was älter ist als ihr Verbergen.</translation>
    </message>
    <message>
      <source>Leave the steps' code out.</source>
      <translation>Den Code der Schritte weglassen.</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1. --include-hidden includes them.</source>
      <translation>Ausgelassene Teile, die älter sind als ein Verbergen: %L1. --include-hidden schließt sie ein.</translation>
    </message>
    <message>
      <source>Put only the text, charts and short tables into the PDF.</source>
      <translation>Nur Text, Diagramme und kurze Tabellen in das PDF aufnehmen.</translation>
    </message>
    <message>
      <source>Put the tables into the recipe.</source>
      <translation>Die Tabellen in das Rezept aufnehmen.</translation>
    </message>
    <message>
      <source>The file to write. Its ending picks the format: html, pdf, xlsx, ipynb, py, assay, csv or parquet.</source>
      <translation>Die zu schreibende Datei. Ihre Endung bestimmt das Format: html, pdf, xlsx, ipynb, py, assay, csv oder parquet.</translation>
    </message>
    <message>
      <source>The project whose latest conversation to export.</source>
      <translation>Das Projekt, dessen neueste Unterhaltung exportiert wird.</translation>
    </message>
    <message>
      <source>There is no project in %1.</source>
      <translation>In %1 gibt es kein Projekt.</translation>
    </message>
  </context>
  <context>
    <name>ExportWording</name>
    <message>
      <source>%1 could not be written: %2</source>
      <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
      <source>%1 was not written, because a stored table is damaged.</source>
      <translation>%1 wurde nicht geschrieben, weil eine gespeicherte Tabelle beschädigt ist.</translation>
    </message>
    <message>
      <source>An Excel sheet holds at most %1 columns.</source>
      <translation>Ein Excel-Blatt fasst höchstens %1 Spalten.</translation>
    </message>
    <message>
      <source>Assay writes at most %1 sheets to a workbook.</source>
      <translation>Assay schreibt höchstens %1 Blätter in eine Arbeitsmappe.</translation>
    </message>
    <message>
      <source>Export fewer tables and charts, or fewer rows.</source>
      <translation>Exportieren Sie weniger Tabellen und Diagramme oder weniger Zeilen.</translation>
    </message>
    <message>
      <source>Export the table as CSV or Parquet.</source>
      <translation>Exportieren Sie die Tabelle als CSV oder Parquet.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Printed lines left out: %1.</source>
      <translation>Ausgelassene Ausgabezeilen: %1.</translation>
    </message>
    <message>
      <source>Rows that continue on further sheets, because one holds 1,048,575: %1.</source>
      <translation>Zeilen auf weiteren Blättern, weil eines 1.048.575 fasst: %1.</translation>
    </message>
    <message>
      <source>Run its step again, or add its file again.</source>
      <translation>Führen Sie ihren Schritt erneut aus oder fügen Sie ihre Datei erneut hinzu.</translation>
    </message>
    <message>
      <source>Texts cut at Excel’s limit of 32,767 characters: %1.</source>
      <translation>Texte, die an Excels Limit von 32.767 Zeichen gekürzt wurden: %1.</translation>
    </message>
    <message>
      <source>Texts that got an apostrophe in front, so that no spreadsheet runs them as formulas: %1.</source>
      <translation>Texte mit vorangestelltem Apostroph, damit keine Tabellenkalkulation sie als Formel ausführt: %1.</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being written.</source>
      <translation>Die Festplatte wurde voll, während %1 geschrieben wurde.</translation>
    </message>
    <message>
      <source>The table was not kept at full length. Rows written: %1.</source>
      <translation>Die Tabelle wurde nicht in voller Länge aufbewahrt. Geschriebene Zeilen: %1.</translation>
    </message>
    <message>
      <source>Values written as text, because Excel holds no infinity, no more than 15 digits and no date before March 1900: %1.</source>
      <translation>Als Text geschriebene Werte, weil Excel kein Unendlich, höchstens 15 Stellen und kein Datum vor März 1900 kennt: %1.</translation>
    </message>
  </context>
  <context>
    <name>ExportWords</name>
    <message>
      <source>No step shows a table, so there is none to export.</source>
      <translation>Kein Schritt zeigt eine Tabelle, also gibt es keine zu exportieren.</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>Öffnen Sie sie im Raster und exportieren Sie sie von dort.</translation>
    </message>
    <message>
      <source>The ending of %1 names no format.</source>
      <translation>Die Endung von %1 nennt kein Format.</translation>
    </message>
    <message>
      <source>The last table was not kept at full length.</source>
      <translation>Die letzte Tabelle wurde nicht in voller Länge aufbewahrt.</translation>
    </message>
    <message>
      <source>Use one of these: %1.</source>
      <translation>Verwenden Sie eine davon: %1.</translation>
    </message>
  </context>
  <context>
    <name>FetchProgress</name>
    <message>
      <source>Asking the package index…</source>
      <translation>Paketindex wird abgefragt…</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>%1 wird geladen…</translation>
    </message>
    <message>
      <source>Downloading %1… %2 so far</source>
      <translation>%1 wird geladen… bisher %2</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>Wird vorbereitet…</translation>
    </message>
    <message>
      <source>Unpacking…</source>
      <translation>Wird entpackt…</translation>
    </message>
  </context>
  <context>
    <name>FetcherMessages</name>
    <message>
      <source>%1 could not be reached.</source>
      <translation>%1 war nicht erreichbar.</translation>
    </message>
    <message>
      <source>%1 was not installed, because a module named %2 is already here.</source>
      <translation>%1 wurde nicht installiert, weil es schon ein Modul namens %2 gibt.</translation>
    </message>
    <message>
      <source>A download did not match its checksum, so nothing was installed.</source>
      <translation>Ein Download passte nicht zu seiner Prüfsumme, daher wurde nichts installiert.</translation>
    </message>
    <message>
      <source>An install may reach only the package index and its file host.</source>
      <translation>Eine Installation darf nur den Paketindex und seinen Dateiserver erreichen.</translation>
    </message>
    <message>
      <source>Ask for a version that works with it.</source>
      <translation>Wählen Sie eine Version, die dazu passt.</translation>
    </message>
    <message>
      <source>Assay installs only wheels, because other packages run code as they install.</source>
      <translation>Assay installiert nur Wheels, weil andere Pakete bei der Installation Code ausführen.</translation>
    </message>
    <message>
      <source>Check its spelling.</source>
      <translation>Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
      <source>Check pip's configuration, which “pip config debug” shows.</source>
      <translation>Prüfen Sie die Konfiguration von pip, die „pip config debug“ anzeigt.</translation>
    </message>
    <message>
      <source>Check your connection and try again.</source>
      <translation>Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Nothing can be installed under reduced isolation, which is always offline.</source>
      <translation>Bei verringerter Isolation, die immer offline ist, kann nichts installiert werden.</translation>
    </message>
    <message>
      <source>That would replace %1, which is already installed.</source>
      <translation>Das würde das bereits installierte %1 ersetzen.</translation>
    </message>
    <message>
      <source>The Python runtime lacks pip.</source>
      <translation>Der Python-Laufzeitumgebung fehlt pip.</translation>
    </message>
    <message>
      <source>The certificate of the package index %1 is not trusted.</source>
      <translation>Das Zertifikat des Paketindex %1 ist nicht vertrauenswürdig.</translation>
    </message>
    <message>
      <source>The certificates in %1 could not be read.</source>
      <translation>Die Zertifikate in %1 konnten nicht gelesen werden.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>Die Festplatte ist voll.</translation>
    </message>
    <message>
      <source>The install failed: %1</source>
      <translation>Die Installation ist fehlgeschlagen: %1</translation>
    </message>
    <message>
      <source>The install was stopped after an hour.</source>
      <translation>Die Installation wurde nach einer Stunde gestoppt.</translation>
    </message>
    <message>
      <source>The install was stopped, because it needed too much memory.</source>
      <translation>Die Installation wurde gestoppt, weil sie zu viel Arbeitsspeicher brauchte.</translation>
    </message>
    <message>
      <source>The install was stopped, because it took more than %1 of disk.</source>
      <translation>Die Installation wurde gestoppt, weil sie mehr als %1 Speicherplatz belegte.</translation>
    </message>
    <message>
      <source>The package index %1 answered with error %2.</source>
      <translation>Der Paketindex %1 hat mit Fehler %2 geantwortet.</translation>
    </message>
    <message>
      <source>The package index %1 refused your login.</source>
      <translation>Der Paketindex %1 hat Ihre Anmeldung abgelehnt.</translation>
    </message>
    <message>
      <source>The package index has no package named %1.</source>
      <translation>Der Paketindex hat kein Paket namens %1.</translation>
    </message>
    <message>
      <source>The package index has no wheel of %1 for this computer.</source>
      <translation>Der Paketindex hat kein Wheel von %1 für diesen Computer.</translation>
    </message>
    <message>
      <source>These packages need versions that conflict with each other.</source>
      <translation>Diese Pakete brauchen Versionen, die einander widersprechen.</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
      <source>pip is set to use no package index.</source>
      <translation>pip ist so eingestellt, dass es keinen Paketindex nutzt.</translation>
    </message>
    <message>
      <source>pip's configuration could not be read.</source>
      <translation>Die Konfiguration von pip konnte nicht gelesen werden.</translation>
    </message>
    <message>
      <source>pip's package index %1 is not an http or https address.</source>
      <translation>Der Paketindex %1 von pip ist keine http- oder https-Adresse.</translation>
    </message>
  </context>
  <context>
    <name>FigureWords</name>
    <message>
      <source>Line %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <source>Not computed by any step: %1</source>
      <translation>Von keinem Schritt berechnet: %1</translation>
    </message>
    <message>
      <source>Number of columns</source>
      <translation>Anzahl der Spalten</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
      <source>Row %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <source>Row warning</source>
      <translation>Zeilenwarnung</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>Schritt %1</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>Schritt %1: %2</translation>
    </message>
  </context>
  <context>
    <name>FileContent</name>
    <message>
      <source>%1 × %2 pixels</source>
      <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
      <source>Assay follows no link in a workspace.</source>
      <translation>Assay folgt in einem Arbeitsordner keiner Verknüpfung.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Verknüpfung</translation>
    </message>
    <message>
      <source>No preview</source>
      <translation>Keine Vorschau</translation>
    </message>
    <message>
      <source>The first %1 are shown.</source>
      <translation>Die ersten %1 werden angezeigt.</translation>
    </message>
    <message>
      <source>There is no preview of this kind of file. Save a copy to open it.</source>
      <translation>Für diese Art von Datei gibt es keine Vorschau. Speichern Sie eine Kopie, um sie zu öffnen.</translation>
    </message>
    <message>
      <source>This file is empty</source>
      <translation>Diese Datei ist leer</translation>
    </message>
    <message>
      <source>This is not a regular file, or its name is not valid text.</source>
      <translation>Dies ist keine gewöhnliche Datei, oder ihr Name ist kein gültiger Text.</translation>
    </message>
    <message>
      <source>This picture is damaged, or is over the limit of %1 or %2 million pixels.</source>
      <translation>Dieses Bild ist beschädigt oder überschreitet das Limit von %1 oder %2 Millionen Pixeln.</translation>
    </message>
  </context>
  <context>
    <name>FileItem</name>
    <message>
      <source>Link</source>
      <translation>Verknüpfung</translation>
    </message>
    <message>
      <source>No files</source>
      <translation>Keine Dateien</translation>
    </message>
    <message>
      <source>Only %1 entries are listed.</source>
      <translation>Nur %1 Einträge werden aufgeführt.</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Trash, which code can read</source>
      <translation>Papierkorb, für Code lesbar</translation>
    </message>
  </context>
  <context>
    <name>FileTypes</name>
    <message>
      <source>Compressed files</source>
      <translation>Komprimierte Dateien</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>JSON-Dateien</translation>
    </message>
    <message>
      <source>Parquet and Arrow files</source>
      <translation>Parquet- und Arrow-Dateien</translation>
    </message>
    <message>
      <source>SQLite databases</source>
      <translation>SQLite-Datenbanken</translation>
    </message>
    <message>
      <source>Text tables</source>
      <translation>Texttabellen</translation>
    </message>
    <message>
      <source>Workbooks</source>
      <translation>Arbeitsmappen</translation>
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
    <name>FitWords</name>
    <message>
      <source>%1 lacks the column “%2”.</source>
      <translation>In %1 fehlt die Spalte „%2“.</translation>
    </message>
    <message>
      <source>In %1, the column “%2” has the type %3 and not %4.</source>
      <translation>In %1 hat die Spalte „%2“ den Typ %3 statt %4.</translation>
    </message>
    <message>
      <source>The file for %1 has no column “%2”.</source>
      <translation>Die Datei für %1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
      <source>The recipe expects no column “%1” in %2.</source>
      <translation>Das Rezept erwartet in %2 keine Spalte „%1“.</translation>
    </message>
    <message>
      <source>“%1” cannot stand for two columns.</source>
      <translation>„%1“ kann nicht für zwei Spalten stehen.</translation>
    </message>
  </context>
  <context>
    <name>FormatWording</name>
    <message>
      <source>%1 gave different values each time it was read.</source>
      <translation>%1 lieferte bei jedem Lesen andere Werte.</translation>
    </message>
    <message>
      <source>%1 has more than %2 layers of packing.</source>
      <translation>%1 ist mehr als %2-mal ineinander gepackt.</translation>
    </message>
    <message>
      <source>%1 has no sheet, table or file named “%2”.</source>
      <translation>%1 enthält kein Blatt, keine Tabelle und keine Datei namens „%2“.</translation>
    </message>
    <message>
      <source>%1 holds %2 files; the limit is %3.</source>
      <translation>%1 enthält %2 Dateien; das Limit ist %3.</translation>
    </message>
    <message>
      <source>%1 holds more than %2 of JSON that is not a list of records.</source>
      <translation>%1 enthält mehr als %2 JSON, das keine Liste von Datensätzen ist.</translation>
    </message>
    <message>
      <source>%1 holds no table.</source>
      <translation>%1 enthält keine Tabelle.</translation>
    </message>
    <message>
      <source>%1 is damaged or incomplete (%2: %3).</source>
      <translation>%1 ist beschädigt oder unvollständig (%2: %3).</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 hat das Format %2, das Assay nicht liest.</translation>
    </message>
    <message>
      <source>%1 is protected by a password.</source>
      <translation>%1 ist durch ein Passwort geschützt.</translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2, the limit for a file of its size.</source>
      <translation>%1 ergibt entpackt mehr als %2, das Limit für eine Datei dieser Größe.</translation>
    </message>
    <message>
      <source>A sheet of %1 spans more than the limit of %2 cells.</source>
      <translation>Ein Blatt von %1 überschreitet das Limit von %2 Zellen.</translation>
    </message>
    <message>
      <source>A view in %1 gave no rows for %2 seconds.</source>
      <translation>Eine Sicht in %1 lieferte %2 Sekunden lang keine Zeilen.</translation>
    </message>
    <message>
      <source>A view in %1 has more than the limit of %2 rows.</source>
      <translation>Eine Sicht in %1 überschreitet das Limit von %2 Zeilen.</translation>
    </message>
    <message>
      <source>Any cells with an error such as #N/A were read as missing.</source>
      <translation>Etwaige Zellen mit einem Fehler wie #NV wurden als fehlende Werte gelesen.</translation>
    </message>
    <message>
      <source>Binary values in %1 are written as hexadecimal text.</source>
      <translation>Binärwerte in %1 werden als Hexadezimaltext dargestellt.</translation>
    </message>
    <message>
      <source>Cells with an error such as %1 were read as missing: %2 in all.</source>
      <translation>Zellen mit einem Fehler wie %1 wurden als fehlende Werte gelesen: insgesamt %2.</translation>
    </message>
    <message>
      <source>Choose its encoding in the import options, or save it as UTF-8.</source>
      <translation>Wählen Sie die Kodierung in den Importoptionen, oder speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>Copy, download or export it again.</source>
      <translation>Kopieren oder exportieren Sie die Datei erneut, oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
      <source>Delete any stray cells far from the table, or save it as CSV.</source>
      <translation>Löschen Sie verstreute Zellen weit außerhalb der Tabelle, oder speichern Sie sie als CSV.</translation>
    </message>
    <message>
      <source>Export it as JSON Lines, or as an array with one object for each row.</source>
      <translation>Exportieren Sie die Daten als JSON Lines oder als Array mit einem Objekt pro Zeile.</translation>
    </message>
    <message>
      <source>Files that hold no table were left out: %1.</source>
      <translation>Dateien ohne Tabelle wurden ausgelassen: %1.</translation>
    </message>
    <message>
      <source>Files with different columns were left out: %1.</source>
      <translation>Dateien mit anderen Spalten wurden ausgelassen: %1.</translation>
    </message>
    <message>
      <source>Formulas without a saved result were read as missing: %1 in all. To calculate them, open the workbook and save it.</source>
      <translation>Formeln ohne gespeichertes Ergebnis wurden als fehlende Werte gelesen: insgesamt %1. Um sie zu berechnen, öffnen und speichern Sie die Arbeitsmappe.</translation>
    </message>
    <message>
      <source>Further notices on single files are not shown: %1.</source>
      <translation>Weitere Hinweise zu einzelnen Dateien werden nicht angezeigt: %1.</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>Geben Sie einen Namen wie utf-8, utf-16-le, windows-1251 oder shift_jis an.</translation>
    </message>
    <message>
      <source>It holds %1.</source>
      <translation>Die Datei enthält %1.</translation>
    </message>
    <message>
      <source>Labels in merged cells were repeated in each of their rows.</source>
      <translation>Beschriftungen in verbundenen Zellen wurden in jeder ihrer Zeilen wiederholt.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>Zeile %1 von %2 ist kein gültiger %3-Text.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid JSON.</source>
      <translation>Zeile %1 von %2 ist kein gültiges JSON.</translation>
    </message>
    <message>
      <source>Lines that are not complete JSON records were set aside: %1 in all, starting with line %2.</source>
      <translation>Zeilen, die keine vollständigen JSON-Datensätze sind, wurden ausgesondert: insgesamt %1, beginnend mit Zeile %2.</translation>
    </message>
    <message>
      <source>NaN in %1 was read as missing.</source>
      <translation>NaN in %1 wurde als fehlender Wert gelesen.</translation>
    </message>
    <message>
      <source>Numbers stored as text in %1 were read as numbers.</source>
      <translation>Als Text gespeicherte Zahlen in %1 wurden als Zahlen gelesen.</translation>
    </message>
    <message>
      <source>Save a copy without the password and add that.</source>
      <translation>Speichern Sie eine Kopie ohne Passwort, und fügen Sie diese hinzu.</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>Speichern Sie die Tabelle als CSV, und fügen Sie diese Datei hinzu.</translation>
    </message>
    <message>
      <source>Some objects repeat %1. Each further value has a numbered column of its own.</source>
      <translation>Manche Objekte enthalten %1 mehrfach. Jeder weitere Wert hat eine eigene nummerierte Spalte.</translation>
    </message>
    <message>
      <source>The JSON in %1 breaks off at line %2.</source>
      <translation>Das JSON in %1 bricht in Zeile %2 ab.</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in row %3.</source>
      <translation>Die Spalte „%1“ wurde wegen „%2“ in Zeile %3 als Text beibehalten.</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>Die Datei ist nicht in UTF-8 und wurde als %1 gelesen. Prüfen Sie, ob die Buchstaben richtig aussehen.</translation>
    </message>
    <message>
      <source>The file mixes UTF-8 with another encoding, first in line %1. Those cells were read as %2. Check that their letters look right.</source>
      <translation>Die Datei mischt UTF-8 mit einer anderen Kodierung, erstmals in Zeile %1. Diese Zellen wurden als %2 gelesen. Prüfen Sie, ob die Buchstaben richtig aussehen.</translation>
    </message>
    <message>
      <source>The files differ in their columns: the rows from %1 have no values for %2.</source>
      <translation>Die Dateien unterscheiden sich in ihren Spalten: Die Zeilen aus %1 haben keine Werte für %2.</translation>
    </message>
    <message>
      <source>The files disagree on the type of %1, so all values are text.</source>
      <translation>Der Typ von %1 ist je nach Datei verschieden, daher sind alle Werte Text.</translation>
    </message>
    <message>
      <source>The first is %1.</source>
      <translation>Die erste ist %1.</translation>
    </message>
    <message>
      <source>The option “%1” does not apply to %2.</source>
      <translation>Die Option „%1“ gilt nicht für %2.</translation>
    </message>
    <message>
      <source>The options are: %1.</source>
      <translation>Die Optionen sind: %1.</translation>
    </message>
    <message>
      <source>The rows were taken from “%1”, leaving out %2.</source>
      <translation>Die Zeilen wurden aus „%1“ übernommen, ohne %2.</translation>
    </message>
    <message>
      <source>The sheet “%1” of %2 is empty.</source>
      <translation>Das Blatt „%1“ von %2 ist leer.</translation>
    </message>
    <message>
      <source>The sheets of %1 take more than the limit of %2.</source>
      <translation>Die Blätter von %1 überschreiten das Limit von %2.</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>Entpacken Sie es, und fügen Sie die enthaltenen Dateien hinzu.</translation>
    </message>
    <message>
      <source>Wait until it has been written, or add a copy.</source>
      <translation>Warten Sie, bis die Datei fertig geschrieben ist, oder fügen Sie eine Kopie hinzu.</translation>
    </message>
    <message>
      <source>“%1” in row %2 of %3 does not fit the type chosen for the column “%4”.</source>
      <translation>„%1“ in Zeile %2 von %3 passt nicht zum Typ, der für die Spalte „%4“ gewählt wurde.</translation>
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
      <source>“%1” was read. The file also holds %2.</source>
      <translation>„%1“ wurde gelesen. Die Datei enthält außerdem %2.</translation>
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
    <name>HtmlWriter</name>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 ist auf ein Ergebnis zurückverfolgt</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Code of %1</source>
      <translation>Code von %1</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Zahl</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Eingabe: %1</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>Nicht berechnet</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Stelle</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Rows shown: %L1 of %L2. Columns shown: %L3 of %L4.</source>
      <translation>Gezeigte Zeilen: %L1 von %L2. Gezeigte Spalten: %L3 von %L4.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Traced figures</source>
      <translation>Zurückverfolgte Zahlen</translation>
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
      <source>Notice: %1</source>
      <translation>Hinweis: %1</translation>
    </message>
    <message>
      <source>Override a guess. Repeatable. The keys: %1.</source>
      <translation>Eine Vermutung überschreiben. Wiederholbar. Die Schlüssel: %1.</translation>
    </message>
    <message>
      <source>Set aside: %1</source>
      <translation>Ausgesondert: %1</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>Die ersten N Zeilen anzeigen (Standard: 20).</translation>
    </message>
    <message>
      <source>The file to read. A folder, or several files, become one table.</source>
      <translation>Die zu lesende Datei. Ein Ordner oder mehrere Dateien ergeben eine Tabelle.</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message numerus="yes">
      <source>%1 and %n more: %2</source>
      <translation>
        <numerusform>%1 und %n weitere Datei: %2</numerusform>
        <numerusform>%1 und %n weitere Dateien: %2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 enthält Binärdaten, keinen Text.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 ist leer.</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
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
      <source>Free some space and try again.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>Entfernen Sie sie, und fügen Sie ihre Datei erneut hinzu.</translation>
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
      <source>The reader noted “%1”.</source>
      <translation>Beim Lesen wurde „%1“ vermerkt.</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>Die gespeicherte Tabelle %1 ist beschädigt.</translation>
    </message>
  </context>
  <context>
    <name>ImportWords</name>
    <message>
      <source>After a backslash</source>
      <translation>Nach einem Backslash</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>Arabisch</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>Mitteleuropäisch</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>Chinesisch</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>Komma</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>Kyrillisch</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Tag zuerst</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>Verdoppelt</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>Griechisch</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>Hebräisch</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>Japanisch</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>Koreanisch</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Monat zuerst</translation>
    </message>
    <message>
      <source>No quotes</source>
      <translation>Keine Anführungszeichen</translation>
    </message>
    <message>
      <source>No separator</source>
      <translation>Kein Trennzeichen</translation>
    </message>
    <message>
      <source>Only empty cells</source>
      <translation>Nur leere Zellen</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>Semikolon</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the character</comment>
      <translation>Leerzeichen</translation>
    </message>
    <message>
      <source>Tab</source>
      <comment>the character</comment>
      <translation>Tabulator</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>Türkisch</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>Senkrechter Strich</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>Westeuropäisch</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Jahr zuerst</translation>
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
      <source>exact decimal</source>
      <translation>exakte Dezimalzahl</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>Ganzzahl</translation>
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
    <name>Install</name>
    <message>
      <source>Installed: %1.</source>
      <translation>Installiert: %1.</translation>
    </message>
    <message>
      <source>Not installed: %1. %2</source>
      <translation>Nicht installiert: %1. %2</translation>
    </message>
    <message>
      <source>You declined to install %1.</source>
      <translation>Sie haben die Installation von %1 abgelehnt.</translation>
    </message>
  </context>
  <context>
    <name>InstallOption</name>
    <message>
      <source>Install this package in the project first. Repeatable.</source>
      <translation>Dieses Paket zuerst im Projekt installieren. Wiederholbar.</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>%1 is not installed where the sandbox runs.</source>
      <translation>%1 ist dort, wo die Sandbox läuft, nicht installiert.</translation>
    </message>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>Ein Schritt kann keine Eingabe abfragen. Schreiben Sie den Wert in den Code.</translation>
    </message>
    <message>
      <source>A step cannot install packages. Add them in Settings, under Packages.</source>
      <translation>Ein Schritt kann keine Pakete installieren. Fügen Sie sie in den Einstellungen unter „Pakete“ hinzu.</translation>
    </message>
    <message>
      <source>Code has no access to the persistent workspace here.</source>
      <translation>Code hat hier keinen Zugriff auf den dauerhaften Arbeitsordner.</translation>
    </message>
    <message>
      <source>Commands, Node.js and git need child processes.</source>
      <translation>Befehle, Node.js und git brauchen Unterprozesse.</translation>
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
      <source>The commit was refused, because it could not be checked for secrets.</source>
      <translation>Der Commit wurde abgelehnt, weil er nicht auf Geheimnisse geprüft werden konnte.</translation>
    </message>
    <message>
      <source>The commit was refused, because line %1 of “%2” holds %3.</source>
      <translation>Der Commit wurde abgelehnt, denn Zeile %1 von „%2“ enthält %3.</translation>
    </message>
    <message>
      <source>The commit was refused, because more than %1 of changes cannot be checked for secrets.</source>
      <translation>Der Commit wurde abgelehnt, weil sich mehr als %1 an Änderungen nicht auf Geheimnisse prüfen lassen.</translation>
    </message>
    <message>
      <source>The encoding of “%1” cannot hold the new text.</source>
      <translation>Die Kodierung von „%1“ kann den neuen Text nicht darstellen.</translation>
    </message>
    <message>
      <source>The name “%1” is reserved for Assay's own files.</source>
      <translation>Der Name „%1“ ist für Assays eigene Dateien reserviert.</translation>
    </message>
    <message>
      <source>The persistent workspace is read-only to code.</source>
      <translation>Der dauerhafte Arbeitsordner ist für Code schreibgeschützt.</translation>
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
      <source>The system refused the operation (%1).</source>
      <translation>Das System hat den Vorgang verweigert (%1).</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>Die Tabelle „%1“ hat keine Spalte „%2“.</translation>
    </message>
    <message>
      <source>The text to replace is not in “%1”.</source>
      <translation>Der zu ersetzende Text kommt in „%1“ nicht vor.</translation>
    </message>
    <message>
      <source>The text to replace occurs more than once in “%1”.</source>
      <translation>Der zu ersetzende Text kommt in „%1“ mehrmals vor.</translation>
    </message>
    <message>
      <source>The tool's input “%1” is missing or not valid.</source>
      <translation>Die Eingabe „%1“ des Werkzeugs fehlt oder ist ungültig.</translation>
    </message>
    <message>
      <source>The variable “%1” no longer holds a table.</source>
      <translation>Die Variable „%1“ enthält keine Tabelle mehr.</translation>
    </message>
    <message>
      <source>There is no file or folder “%1”.</source>
      <translation>Es gibt keine Datei und keinen Ordner „%1“.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Es gibt keine Tabelle namens „%1“.</translation>
    </message>
    <message>
      <source>This step tried to reach the network, and the sandbox blocked it. Only the Custom profile can allow a domain.</source>
      <translation>Dieser Schritt wollte ins Netzwerk, und die Sandbox hat es blockiert. Nur das eigene Profil kann eine Domain erlauben.</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() hat den Schritt vorzeitig beendet.</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() erwartet die Abfrage als Text in Anführungszeichen.</translation>
    </message>
    <message>
      <source>“%1” is a link, and the file tools do not follow links.</source>
      <translation>„%1“ ist eine Verknüpfung, und die Dateiwerkzeuge folgen keinen Verknüpfungen.</translation>
    </message>
    <message>
      <source>“%1” is not a folder.</source>
      <translation>„%1“ ist kein Ordner.</translation>
    </message>
    <message>
      <source>“%1” is not a regular file.</source>
      <translation>„%1“ ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
      <source>“%1” is not a text file.</source>
      <translation>„%1“ ist keine Textdatei.</translation>
    </message>
    <message>
      <source>“%1” is outside the workspace.</source>
      <translation>„%1“ liegt außerhalb des Arbeitsordners.</translation>
    </message>
    <message>
      <source>“%1” is too large to edit. The limit is %2.</source>
      <translation>„%1“ ist zu groß zum Bearbeiten. Das Limit ist %2.</translation>
    </message>
    <message>
      <source>“%1” was refused, because it could skip the check for secrets.</source>
      <translation>„%1“ wurde abgelehnt, weil es die Prüfung auf Geheimnisse umgehen könnte.</translation>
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
    <name>McpCommand</name>
    <message>
      <source>%1 may hold only printable ASCII characters, and no space.</source>
      <translation>%1 darf nur druckbare ASCII-Zeichen und kein Leerzeichen enthalten.</translation>
    </message>
    <message>
      <source>--%1 needs --http.</source>
      <translation>--%1 braucht --http.</translation>
    </message>
    <message>
      <source>--%1 takes a whole number from %2 to %3.</source>
      <translation>--%1 erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
      <source>Bearer token: %1</source>
      <translation>Bearer-Token: %1</translation>
    </message>
    <message>
      <source>Serve /mcp and /health on this port of 127.0.0.1, or with 0 on any free one. The bearer token is %1, or else is made and printed.</source>
      <translation>/mcp und /health auf diesem Port von 127.0.0.1 bereitstellen, mit 0 auf einem beliebigen freien. Das Bearer-Token ist %1 oder wird sonst erzeugt und ausgegeben.</translation>
    </message>
    <message>
      <source>Serving MCP at %1</source>
      <translation>MCP wird unter %1 bereitgestellt</translation>
    </message>
    <message>
      <source>With --http: close a sandbox that is unused for this many seconds (default: 1800).</source>
      <translation>Mit --http: eine Sandbox schließen, die so viele Sekunden ungenutzt ist (Vorgabe: 1800).</translation>
    </message>
    <message>
      <source>With --http: the most requests in a minute (default: 600).</source>
      <translation>Mit --http: die Höchstzahl der Anfragen pro Minute (Vorgabe: 600).</translation>
    </message>
    <message>
      <source>With --http: the most sandboxes that run at once (default: 8).</source>
      <translation>Mit --http: die Höchstzahl gleichzeitig laufender Sandboxes (Vorgabe: 8).</translation>
    </message>
  </context>
  <context>
    <name>MessageArguments</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n weitere</numerusform>
        <numerusform>%n weitere</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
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
    <name>MethodWords</name>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Hidden columns left out</source>
      <translation>Ausgelassene verborgene Spalten</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Eingabe: %1</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>Ausgesonderte Zeilen</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>Erstellt</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Options chosen</source>
      <translation>Gewählte Optionen</translation>
    </message>
    <message>
      <source>Options detected</source>
      <translation>Erkannte Optionen</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Eingefügter Text</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Saved from another table</source>
      <translation>Aus einer anderen Tabelle gespeichert</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>Software</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versionen</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Warnungen</translation>
    </message>
  </context>
  <context>
    <name>Overlay</name>
    <message>
      <source>%1 cannot be removed, because %2 needs it.</source>
      <translation>%1 kann nicht entfernt werden, weil %2 es braucht.</translation>
    </message>
    <message>
      <source>%1 is a link, so its packages are not used.</source>
      <translation>%1 ist eine Verknüpfung, daher werden die Pakete darin nicht verwendet.</translation>
    </message>
    <message>
      <source>%1 is not installed in this project.</source>
      <translation>%1 ist in diesem Projekt nicht installiert.</translation>
    </message>
    <message>
      <source>A later version of Assay installed this project's packages.</source>
      <translation>Die Pakete dieses Projekts wurden mit einer neueren Version von Assay installiert.</translation>
    </message>
    <message>
      <source>Delete that folder, reopen the project and install them again.</source>
      <translation>Löschen Sie diesen Ordner, öffnen Sie das Projekt neu und installieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>Remove the link.</source>
      <translation>Entfernen Sie die Verknüpfung.</translation>
    </message>
    <message>
      <source>The downloaded packages could not be moved to %1.</source>
      <translation>Die geladenen Pakete konnten nicht nach %1 verschoben werden.</translation>
    </message>
    <message>
      <source>The list of packages in %1 is damaged.</source>
      <translation>Die Paketliste in %1 ist beschädigt.</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Aktualisieren Sie Assay.</translation>
    </message>
  </context>
  <context>
    <name>PackageName</name>
    <message>
      <source>At most %1 packages can be asked for at once.</source>
      <translation>Auf einmal sind höchstens %1 Pakete möglich.</translation>
    </message>
    <message>
      <source>Name a package to install.</source>
      <translation>Nennen Sie ein Paket, das installiert werden soll.</translation>
    </message>
    <message>
      <source>Write a name such as polars, or polars==1.9.0 for one version.</source>
      <translation>Schreiben Sie einen Namen wie polars, oder polars==1.9.0 für eine bestimmte Version.</translation>
    </message>
    <message>
      <source>“%1” is not a package name.</source>
      <translation>„%1“ ist kein Paketname.</translation>
    </message>
  </context>
  <context>
    <name>PartList</name>
    <message>
      <source>Choose files…</source>
      <translation>Dateien wählen…</translation>
    </message>
    <message>
      <source>Choose sheets…</source>
      <translation>Blätter wählen…</translation>
    </message>
    <message>
      <source>Choose tables…</source>
      <translation>Tabellen wählen…</translation>
    </message>
    <message>
      <source>Each one you tick becomes a table. Clearing a tick removes that table from the project.</source>
      <translation>Jeder angehakte Eintrag wird zu einer Tabelle. Entfernen Sie einen Haken, wird diese Tabelle aus dem Projekt entfernt.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>Alle anhaken</translation>
    </message>
    <message>
      <source>What the file holds</source>
      <translation>Inhalt der Datei</translation>
    </message>
  </context>
  <context>
    <name>PassphraseWords</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>%1 holds no passphrase.</source>
      <translation>%1 enthält keine Passphrase.</translation>
    </message>
    <message>
      <source>The recipe's passphrase is the first line of this file.</source>
      <translation>Die Passphrase des Rezepts ist die erste Zeile dieser Datei.</translation>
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
    <name>PersistentWorkspace</name>
    <message>
      <source>%1 overlaps the project's own folder.</source>
      <translation>%1 überschneidet sich mit dem Ordner des Projekts.</translation>
    </message>
    <message>
      <source>%1 was chosen on another computer or account, so code runs without it. To use it, choose it again.</source>
      <translation>%1 wurde auf einem anderen Computer oder Konto gewählt, daher läuft Code ohne diesen Ordner. Wählen Sie ihn erneut, um ihn zu verwenden.</translation>
    </message>
    <message>
      <source>The folder %1 does not exist.</source>
      <translation>Der Ordner %1 existiert nicht.</translation>
    </message>
    <message>
      <source>The persistent workspace cannot change while a conversation is at work.</source>
      <translation>Der dauerhafte Arbeitsordner lässt sich nicht ändern, solange eine Unterhaltung arbeitet.</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Warten Sie, oder stoppen Sie die Arbeit, und versuchen Sie es dann erneut.</translation>
    </message>
  </context>
  <context>
    <name>PinBoard</name>
    <message>
      <source>A report holds at most %1 parts.</source>
      <translation>Ein Bericht fasst höchstens %1 Teile.</translation>
    </message>
    <message>
      <source>A text in a report can have at most %L1 characters.</source>
      <translation>Ein Text im Bericht darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
      <source>A title can have at most %1 characters.</source>
      <translation>Ein Titel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
      <source>Remove one first.</source>
      <translation>Entfernen Sie zuerst einen.</translation>
    </message>
    <message>
      <source>That is no longer in the report.</source>
      <translation>Das ist nicht mehr im Bericht.</translation>
    </message>
    <message>
      <source>This project's report was made by a later version of Assay.</source>
      <translation>Der Bericht dieses Projekts wurde mit einer neueren Version von Assay erstellt.</translation>
    </message>
    <message>
      <source>Update Assay to use it.</source>
      <translation>Aktualisieren Sie Assay, um ihn zu nutzen.</translation>
    </message>
  </context>
  <context>
    <name>PrivacyHint</name>
    <message>
      <source>account numbers</source>
      <translation>Kontonummern</translation>
    </message>
    <message>
      <source>card numbers</source>
      <translation>Kartennummern</translation>
    </message>
    <message>
      <source>e-mail addresses</source>
      <translation>E-Mail-Adressen</translation>
    </message>
    <message>
      <source>passwords or keys</source>
      <translation>Passwörter oder Schlüssel</translation>
    </message>
    <message>
      <source>phone numbers</source>
      <translation>Telefonnummern</translation>
    </message>
  </context>
  <context>
    <name>PrivacyOptions</name>
    <message>
      <source>%1 is not mounted, because columns are hidden. --allow-folders mounts it.</source>
      <translation>%1 ist nicht eingebunden, weil Spalten verborgen sind. --allow-folders bindet den Ordner ein.</translation>
    </message>
    <message>
      <source>%1 is not mounted, because it overlaps a project with hidden columns.</source>
      <translation>%1 ist nicht eingebunden, weil der Ordner sich mit einem Projekt mit verborgenen Spalten überschneidet.</translation>
    </message>
    <message>
      <source>%1 looks like %2. --hide keeps a column from Claude.</source>
      <translation>%1 enthält anscheinend %2. --hide verbirgt eine Spalte vor Claude.</translation>
    </message>
    <message>
      <source>--%1 takes TABLE.COLUMN, not “%2”.</source>
      <translation>--%1 erwartet TABLE.COLUMN, nicht „%2“.</translation>
    </message>
    <message>
      <source>Give either --schema-only or --no-schema-only.</source>
      <translation>Geben Sie entweder --schema-only oder --no-schema-only an.</translation>
    </message>
    <message>
      <source>Its columns are: %1.</source>
      <translation>Ihre Spalten sind: %1.</translation>
    </message>
    <message>
      <source>Keep this column from Claude and from code. Repeatable.</source>
      <translation>Diese Spalte vor Claude und vor Code verbergen. Wiederholbar.</translation>
    </message>
    <message>
      <source>Mount the persistent workspace and the Custom profile's folders although columns are hidden.</source>
      <translation>Den dauerhaften Arbeitsordner und die Ordner des eigenen Profils einbinden, obwohl Spalten verborgen sind.</translation>
    </message>
    <message>
      <source>Send only names and types, and of each step whether it worked.</source>
      <translation>Nur Namen und Typen senden, und von jedem Schritt, ob er gelang.</translation>
    </message>
    <message>
      <source>Show a hidden column again. Repeatable.</source>
      <translation>Eine verborgene Spalte wieder zeigen. Wiederholbar.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>Die Tabelle „%1“ hat keine Spalte „%2“.</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>Die Tabellen sind: %1.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Es gibt keine Tabelle namens „%1“.</translation>
    </message>
    <message>
      <source>Turn the project's schema-only mode off.</source>
      <translation>Den Modus „Nur Schema“ des Projekts ausschalten.</translation>
    </message>
    <message>
      <source>Your question seems to hold %1, and is sent as it is.</source>
      <translation>Ihre Frage enthält anscheinend %1 und wird unverändert gesendet.</translation>
    </message>
    <message>
      <source>“%1” is given to both --hide and --unhide.</source>
      <translation>„%1“ ist sowohl bei --hide als auch bei --unhide angegeben.</translation>
    </message>
  </context>
  <context>
    <name>PrivacyPrompt</name>
    <message>
      <source>Background commands end.</source>
      <translation>Hintergrundbefehle werden beendet.</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Verbergen</translation>
    </message>
    <message numerus="yes">
      <source>Hide %n column(s) from Claude?</source>
      <translation>
        <numerusform>%n Spalte vor Claude verbergen?</numerusform>
        <numerusform>%n Spalten vor Claude verbergen?</numerusform>
      </translation>
    </message>
    <message>
      <source>Hide “%1” from Claude?</source>
      <translation>„%1“ vor Claude verbergen?</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>In jeder Unterhaltung dieses Projekts beginnt Claude neu, und Python startet ohne frühere Variablen und Dateien. Was schon gesendet wurde, lässt sich nicht zurückholen.</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>In jeder Unterhaltung dieses Projekts beginnt Claude neu. Was schon gesendet wurde, lässt sich nicht zurückholen.</translation>
    </message>
    <message>
      <source>Turn on</source>
      <translation>Einschalten</translation>
    </message>
    <message>
      <source>Turn on schema-only mode?</source>
      <translation>Modus „Nur Schema“ einschalten?</translation>
    </message>
  </context>
  <context>
    <name>PrivacyWords</name>
    <message>
      <source>Claude is sent your questions and notes, a summary of each table with its first rows, the code, output and charts of steps, and any workspace file that it reads. Output can hold any value that you have not hidden.</source>
      <translation>Claude erhält Ihre Fragen und Notizen, eine Zusammenfassung jeder Tabelle mit ihren ersten Zeilen, Code, Ausgabe und Diagramme der Schritte sowie jede Datei, die es in einem Arbeitsordner liest. Die Ausgabe kann jeden Wert enthalten, den Sie nicht verborgen haben.</translation>
    </message>
    <message>
      <source>Claude is sent your questions and notes, the names and types of columns, and whether each step worked. It is sent no rows or results.</source>
      <translation>Claude erhält Ihre Fragen und Notizen, die Namen und Typen der Spalten und ob jeder Schritt gelang. Zeilen und Ergebnisse erhält es nicht.</translation>
    </message>
    <message>
      <source>Columns were hidden from Claude. It starts afresh, and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>Spalten wurden vor Claude verborgen. Claude beginnt neu, und Python startet ohne frühere Variablen und Dateien. Was schon gesendet wurde, lässt sich nicht zurückholen.</translation>
    </message>
    <message>
      <source>Schema-only mode was turned on, so Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>Der Modus „Nur Schema“ wurde eingeschaltet, daher beginnt Claude neu. Was schon gesendet wurde, lässt sich nicht zurückholen.</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>%1 belongs to the system and cannot be shared.</source>
      <translation>%1 gehört zum System und kann nicht freigegeben werden.</translation>
    </message>
    <message>
      <source>%1 holds Assay's settings or projects and cannot be shared.</source>
      <translation>%1 enthält Einstellungen oder Projekte von Assay und kann nicht freigegeben werden.</translation>
    </message>
    <message>
      <source>Choose the folder that holds your files.</source>
      <translation>Wählen Sie den Ordner mit Ihren Dateien.</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Eigenes</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Groß</translation>
    </message>
    <message>
      <source>Remove it from the Custom profile in Settings.</source>
      <translation>Entfernen Sie ihn in den Einstellungen aus dem eigenen Profil.</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>Begrenzt</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>The extra folder %1 does not exist.</source>
      <translation>Den zusätzlichen Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
      <source>Write one whole name, such as data.example.org or files.example.org:8443, with no path or wildcard.</source>
      <translation>Schreiben Sie einen vollständigen Namen wie data.example.org oder files.example.org:8443, ohne Pfad und Platzhalter.</translation>
    </message>
    <message>
      <source>“%1” is not a domain name.</source>
      <translation>„%1“ ist kein Domainname.</translation>
    </message>
  </context>
  <context>
    <name>ProgramWords</name>
    <message>
      <source>Keep %1 beside this file. It holds the tables, and the code behind load(), sql() and chart(). No sandbox protects you here, so read the steps before you run them. They need Python 3.11 or later, and these packages as well as any that they import:</source>
      <translation>Lassen Sie %1 neben dieser Datei. Darin sind die Tabellen und der Code hinter load(), sql() und chart(). Hier schützt Sie keine Sandbox, lesen Sie die Schritte also vor dem Ausführen. Sie brauchen Python ab 3.11 und diese Pakete sowie alle, die sie importieren:</translation>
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
      <source>A Seatbelt profile that denies by default</source>
      <translation>Ein Seatbelt-Profil, das standardmäßig verweigert</translation>
    </message>
    <message>
      <source>A clock outside the sandbox</source>
      <translation>Eine Uhr außerhalb der Sandbox</translation>
    </message>
    <message>
      <source>A container has no network, so the domains that this profile allows are out of reach.</source>
      <translation>Ein Container hat kein Netzwerk, daher sind die Domains, die dieses Profil erlaubt, nicht erreichbar.</translation>
    </message>
    <message>
      <source>A container with a read-only root, which is removed afterwards</source>
      <translation>Ein Container mit schreibgeschützter Wurzel, der danach entfernt wird</translation>
    </message>
    <message>
      <source>A grant to write to that one folder</source>
      <translation>Eine Schreibfreigabe für diesen einen Ordner</translation>
    </message>
    <message>
      <source>A mount namespace with an empty, read-only root</source>
      <translation>Ein Mount-Namensraum mit leerer, schreibgeschützter Wurzel</translation>
    </message>
    <message>
      <source>A network namespace, and a seccomp rule for sockets</source>
      <translation>Ein Netzwerk-Namensraum und eine seccomp-Regel für Sockets</translation>
    </message>
    <message>
      <source>A seccomp rule that refuses new sockets</source>
      <translation>Eine seccomp-Regel, die neue Sockets verweigert</translation>
    </message>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>Ein Schritt wird nach %1 gestoppt.</translation>
    </message>
    <message>
      <source>A step may use %1 of processor time.</source>
      <translation>Ein Schritt darf %1 Prozessorzeit nutzen.</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>Erlaubte Domains</translation>
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>Höchstens %n Prozess darf gleichzeitig laufen.</numerusform>
        <numerusform>Höchstens %n Prozesse dürfen gleichzeitig laufen.</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Capped by the container engine</source>
      <translation>Von der Container-Engine begrenzt</translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation>Code und seine Variablen dürfen %1 Arbeitsspeicher belegen.</translation>
    </message>
    <message>
      <source>Code can read this project's tables and write only to its own workspace. It cannot open your other files, but can learn the size and dates of one that it names.</source>
      <translation>Code kann die Tabellen dieses Projekts lesen und nur in seinen Arbeitsordner schreiben. Ihre anderen Dateien kann er nicht öffnen, wohl aber Größe und Datum einer Datei erfahren, die er nennt.</translation>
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
      <source>Code may keep one processor core busy for each 256 MB of the memory limit, and always at least one.</source>
      <translation>Code darf je 256 MB des Arbeitsspeicherlimits einen Prozessorkern auslasten, immer aber mindestens einen.</translation>
    </message>
    <message>
      <source>Code runs as the container's root user, without root's powers, so that its files belong to you.</source>
      <translation>Code läuft als root-Benutzer des Containers, aber ohne dessen Rechte, damit seine Dateien Ihnen gehören.</translation>
    </message>
    <message>
      <source>Code runs on the server %1, which has a copy of the data.</source>
      <translation>Code läuft auf dem Server %1, der eine Kopie der Daten hat.</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>Kerne</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Festplatte</translation>
    </message>
    <message>
      <source>Enforced by a %1 container and seccomp.</source>
      <translation>Durchgesetzt von einem %1-Container und seccomp.</translation>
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
      <source>Extra folders</source>
      <translation>Zusätzliche Ordner</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>It can also read the folders that this profile shares.</source>
      <translation>Er kann auch die Ordner lesen, die dieses Profil freigibt.</translation>
    </message>
    <message>
      <source>It can also read the project's persistent workspace, but not change it.</source>
      <translation>Er kann auch den dauerhaften Arbeitsordner des Projekts lesen, aber nicht ändern.</translation>
    </message>
    <message>
      <source>It can reach the domains that this profile allows, and so can send your data there.</source>
      <translation>Er erreicht die Domains, die dieses Profil erlaubt, und kann also Ihre Daten dorthin senden.</translation>
    </message>
    <message>
      <source>It can tell that other programs run, but cannot read or signal them.</source>
      <translation>Er kann erkennen, dass andere Programme laufen, sie aber weder lesen noch ihnen Signale senden.</translation>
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
      <source>Landlock, and seccomp rules for permissions and dates</source>
      <translation>Landlock sowie seccomp-Regeln für Rechte und Datumsangaben</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for signals</source>
      <translation>Landlock sowie seccomp-Regeln für Signale</translation>
    </message>
    <message>
      <source>Measured from outside, and capped by a systemd scope</source>
      <translation>Von außen gemessen und durch einen systemd-Scope begrenzt</translation>
    </message>
    <message>
      <source>Measured from outside, many times a second</source>
      <translation>Von außen gemessen, viele Male pro Sekunde</translation>
    </message>
    <message>
      <source>Measured many times a second, and capped by the container engine</source>
      <translation>Viele Male pro Sekunde gemessen und von der Container-Engine begrenzt</translation>
    </message>
    <message>
      <source>Measured many times a second; the container engine sets no cap</source>
      <translation>Viele Male pro Sekunde gemessen; die Container-Engine setzt keine Grenze</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Arbeitsspeicher</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netzwerk</translation>
    </message>
    <message>
      <source>No capabilities, and a seccomp filter</source>
      <translation>Keine Capabilities und ein seccomp-Filter</translation>
    </message>
    <message>
      <source>No route but to Assay's allowlist proxy</source>
      <translation>Kein Weg außer zu Assays Proxy mit Erlaubnisliste</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>Es läuft keine Sandbox. Ohne sie wird nie Code ausgeführt.</translation>
    </message>
    <message>
      <source>Other programs</source>
      <translation>Andere Programme</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dauerhafter Arbeitsordner</translation>
    </message>
    <message>
      <source>Privileges</source>
      <translation>Rechte</translation>
    </message>
    <message>
      <source>Process and IPC namespaces</source>
      <translation>Namensräume für Prozesse und IPC</translation>
    </message>
    <message>
      <source>Process, IPC and user namespaces</source>
      <translation>Namensräume für Prozesse, IPC und Benutzer</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Prozesse</translation>
    </message>
    <message>
      <source>Read-only grants</source>
      <translation>Freigaben nur zum Lesen</translation>
    </message>
    <message>
      <source>Reduced isolation, enforced by Landlock and seccomp.</source>
      <translation>Verringerte Isolation, durchgesetzt von Landlock und seccomp.</translation>
    </message>
    <message>
      <source>The system refuses each attempt</source>
      <translation>Das System verweigert jeden Versuch</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>Der Arbeitsordner darf %1 enthalten.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>Der Verbrauch wird mehrmals pro Sekunde gemessen und kann ein Limit daher kurz überschreiten.</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>You have also let it add, change and delete files in the project's persistent workspace. What it adds counts towards the disk limit.</source>
      <translation>Sie haben ihm außerdem erlaubt, im dauerhaften Arbeitsordner des Projekts Dateien anzulegen, zu ändern und zu löschen. Was er hinzufügt, zählt zum Festplattenlimit.</translation>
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
    <name>ReaderWording</name>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 hat %2 Spalten; das Limit ist %3.</translation>
    </message>
    <message>
      <source>%1 has no column “%2”.</source>
      <translation>%1 hat keine Spalte „%2“.</translation>
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n weitere</numerusform>
        <numerusform>%n weitere</numerusform>
      </translation>
    </message>
    <message>
      <source>A backslash was taken to escape a quote, a separator or another backslash.</source>
      <translation>Ein Backslash wurde als Maskierung eines Anführungszeichens, Trennzeichens oder weiteren Backslashs gelesen.</translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2.</source>
      <translation>Ein Spaltenname in %1 überschreitet das Limit von %2.</translation>
    </message>
    <message>
      <source>A dash was read as missing in %1, though it could mean zero.</source>
      <translation>Ein Strich wurde in %1 als fehlender Wert gelesen, könnte aber auch null bedeuten.</translation>
    </message>
    <message>
      <source>Amounts marked %1 in %2 were read as negative.</source>
      <translation>Mit %1 gekennzeichnete Beträge in %2 wurden als negativ gelesen.</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>Leere oder doppelte Spaltennamen wurden durch %1 ersetzt.</translation>
    </message>
    <message>
      <source>Blank rows were left out: %1.</source>
      <translation>Leere Zeilen wurden ausgelassen: %1.</translation>
    </message>
    <message>
      <source>Cells beyond the header were kept in extra columns: %1.</source>
      <translation>Zellen, die über die Kopfzeile hinausgehen, wurden in zusätzlichen Spalten beibehalten: %1.</translation>
    </message>
    <message>
      <source>Cells with %1 were read as missing in %2.</source>
      <translation>Zellen mit %1 wurden in %2 als fehlende Werte gelesen.</translation>
    </message>
    <message>
      <source>Choose another type, or add that value to the missing markers.</source>
      <translation>Wählen Sie einen anderen Typ, oder ergänzen Sie diesen Wert bei den Kennzeichen für fehlende Werte.</translation>
    </message>
    <message>
      <source>Comments were set aside: %1.</source>
      <translation>Kommentare wurden ausgesondert: %1.</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, and only the numbers were kept.</source>
      <translation>Währungen oder Einheiten sind in %1 uneinheitlich, und nur die Zahlen wurden beibehalten.</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, so the cells were kept as text.</source>
      <translation>Währungen oder Einheiten sind in %1 uneinheitlich, daher wurden die Zellen als Text beibehalten.</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as 3 April.</source>
      <translation>Datumsangaben in %1 lassen sich auf zwei Arten lesen. 03/04 wurde als 3. April gelesen.</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as March 4.</source>
      <translation>Datumsangaben in %1 lassen sich auf zwei Arten lesen. 03/04 wurde als 4. März gelesen.</translation>
    </message>
    <message>
      <source>Further columns kept as text for the same reason: %1.</source>
      <translation>Weitere Spalten, die aus demselben Grund als Text beibehalten wurden: %1.</translation>
    </message>
    <message>
      <source>Give a whole number from 0 to %1.</source>
      <translation>Geben Sie eine ganze Zahl von 0 bis %1 an.</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe, space, none or one ASCII sign.</source>
      <translation>Geben Sie comma, semicolon, tab, pipe, space, none oder ein einzelnes ASCII-Zeichen an.</translation>
    </message>
    <message>
      <source>If the first row is data, import with header=0.</source>
      <translation>Falls die erste Zeile Daten enthält, importieren Sie mit header=0.</translation>
    </message>
    <message>
      <source>Lines of text between the rows were set aside: %1.</source>
      <translation>Textzeilen zwischen den Datenzeilen wurden beiseitegelegt: %1.</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed, or import with quote=none.</source>
      <translation>Suchen Sie dort nach einem nicht geschlossenen Anführungszeichen, oder importieren Sie mit quote=none.</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>Mehrere Trennzeichen passen zur Datei. Sie wurde mit separator=%1 gelesen.</translation>
    </message>
    <message>
      <source>Nothing is left of %1 after the skipped lines.</source>
      <translation>Nach den übersprungenen Zeilen bleibt von %1 nichts übrig.</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The comma was taken as the decimal mark, and the dot as separating thousands.</source>
      <translation>Zahlen in %1 lassen sich auf zwei Arten lesen. Das Komma wurde als Dezimalzeichen gelesen, der Punkt als Tausendertrennzeichen.</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The dot was taken as the decimal mark, and the comma as separating thousands.</source>
      <translation>Zahlen in %1 lassen sich auf zwei Arten lesen. Der Punkt wurde als Dezimalzeichen gelesen, das Komma als Tausendertrennzeichen.</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>Zahlen in %1 wurden auf etwa 16 signifikante Stellen gerundet.</translation>
    </message>
    <message>
      <source>Only some times in %1 have a zone, so the cells were kept as text.</source>
      <translation>Nur manche Zeiten in %1 haben eine Zeitzone, daher wurden die Zellen als Text beibehalten.</translation>
    </message>
    <message>
      <source>Quotes that do not pair up were kept as text: %1.</source>
      <translation>Anführungszeichen ohne Gegenstück wurden als Text beibehalten: %1.</translation>
    </message>
    <message>
      <source>Repeats of the header were set aside: %1.</source>
      <translation>Wiederholungen der Kopfzeile wurden ausgesondert: %1.</translation>
    </message>
    <message>
      <source>Rows that look like totals were kept, so sums may count twice: %1.</source>
      <translation>Zeilen, die nach Summen aussehen, wurden beibehalten; beim Summieren wird daher eventuell doppelt gezählt: %1.</translation>
    </message>
    <message>
      <source>Rows with too few cells were filled up with missing values: %1.</source>
      <translation>Zeilen mit zu wenigen Zellen wurden mit fehlenden Werten aufgefüllt: %1.</translation>
    </message>
    <message>
      <source>Text above the table was set aside: %1.</source>
      <translation>Text über der Tabelle wurde ausgesondert: %1.</translation>
    </message>
    <message>
      <source>Text below the table was set aside: %1.</source>
      <translation>Text unter der Tabelle wurde ausgesondert: %1.</translation>
    </message>
    <message>
      <source>The amounts in %1 are in %2.</source>
      <translation>Die Beträge in %1 sind in %2 angegeben.</translation>
    </message>
    <message>
      <source>The choices are %1.</source>
      <translation>Zur Auswahl stehen %1.</translation>
    </message>
    <message>
      <source>The column names were joined from %1 header rows.</source>
      <translation>Die Spaltennamen wurden aus %1 Kopfzeilen zusammengesetzt.</translation>
    </message>
    <message>
      <source>The column “%1” cannot have the type %2: line %3 of %4 holds “%5”.</source>
      <translation>Die Spalte „%1“ kann nicht den Typ %2 haben: Zeile %3 von %4 enthält „%5“.</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in line %3.</source>
      <translation>Die Spalte „%1“ wurde wegen „%2“ in Zeile %3 als Text beibehalten.</translation>
    </message>
    <message>
      <source>The file ends in the middle of a row, which was set aside: %1.</source>
      <translation>Die Datei endet mitten in einer Zeile, die ausgesondert wurde: %1.</translation>
    </message>
    <message>
      <source>The first row looks like data, so the columns were given numbered names.</source>
      <translation>Die erste Zeile sieht nach Daten aus, daher erhielten die Spalten nummerierte Namen.</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>Die erste Zeile wurde als Spaltennamen verwendet, sieht aber nach Daten aus.</translation>
    </message>
    <message>
      <source>The import option %1 cannot be “%2”.</source>
      <translation>Die Importoption %1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
      <source>The numbers in %1 may be a spreadsheet’s dates. If so, choose the type date or datetime in the import options.</source>
      <translation>Die Zahlen in %1 könnten Datumswerte einer Tabellenkalkulation sein. Wählen Sie in diesem Fall in den Importoptionen den Typ „Datum“ (date) oder „Datum und Zeit“ (datetime).</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>Der Datensatz in Zeile %1 von %2 überschreitet das Limit von %3.</translation>
    </message>
    <message>
      <source>The values in %1 are stored as written, without their symbol: 12%2 is 12.</source>
      <translation>Die Werte in %1 werden wie geschrieben gespeichert, nur ohne das Symbol: 12%2 ist 12.</translation>
    </message>
    <message>
      <source>There can be at most %1 missing markers, each of at most %2 bytes.</source>
      <translation>Es sind höchstens %1 Kennzeichen für fehlende Werte mit je höchstens %2 Byte möglich.</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>Zeiten in %1 haben Zeitzonenangaben und wurden in UTC umgerechnet.</translation>
    </message>
    <message>
      <source>Totals were set aside, so that nothing is counted twice: %1.</source>
      <translation>Summen wurden ausgesondert, damit nichts doppelt gezählt wird: %1.</translation>
    </message>
    <message>
      <source>Two-digit years in %1 were placed between 1969 and 2068.</source>
      <translation>Zweistellige Jahreszahlen in %1 wurden zwischen 1969 und 2068 eingeordnet.</translation>
    </message>
    <message>
      <source>above the table</source>
      <translation>über der Tabelle</translation>
    </message>
    <message>
      <source>below the table</source>
      <translation>unter der Tabelle</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>comment</source>
      <translation>Kommentar</translation>
    </message>
    <message>
      <source>cut off</source>
      <translation>abgeschnitten</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <source>lines %1</source>
      <translation>Zeilen %1</translation>
    </message>
    <message>
      <source>malformed</source>
      <translation>fehlerhaft</translation>
    </message>
    <message>
      <source>not a row</source>
      <translation>keine Datenzeile</translation>
    </message>
    <message>
      <source>repeated header</source>
      <translation>wiederholte Kopfzeile</translation>
    </message>
    <message>
      <source>ruled line</source>
      <translation>Trennlinie</translation>
    </message>
    <message>
      <source>separator hint</source>
      <translation>Trennzeichenangabe</translation>
    </message>
    <message>
      <source>skipped as chosen</source>
      <translation>wie gewählt übersprungen</translation>
    </message>
    <message>
      <source>total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
    </message>
    <message>
      <source>“%1” cannot be a column's new name: it is empty or taken.</source>
      <translation>„%1“ kann nicht der neue Name einer Spalte sein: Er ist leer oder vergeben.</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>„%1“ kann kein Trennzeichen sein.</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, where it may be a real value.</source>
      <translation>„%1“ wurde in %2 als Text beibehalten, da es dort ein echter Wert sein kann.</translation>
    </message>
  </context>
  <context>
    <name>ReceiptWords</name>
    <message>
      <source>%1 is not computed</source>
      <translation>%1 ist nicht berechnet</translation>
    </message>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 ist auf ein Ergebnis zurückverfolgt</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>Berechnen</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Eingabe: %1</translation>
    </message>
    <message>
      <source>No result of this conversation's steps clearly gives this figure. Claude may have estimated it, or worked it out without code.</source>
      <translation>Kein Ergebnis der Schritte dieser Unterhaltung ergibt eindeutig diese Zahl. Claude hat sie vielleicht geschätzt oder ohne Code ausgerechnet.</translation>
    </message>
    <message>
      <source>Show the step</source>
      <translation>Schritt zeigen</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>Code des Schritts</translation>
    </message>
    <message>
      <source>This result is stale, so the figure does not count as traced.</source>
      <translation>Dieses Ergebnis ist veraltet, daher gilt die Zahl nicht als zurückverfolgt.</translation>
    </message>
  </context>
  <context>
    <name>Recipe</name>
    <message>
      <source>A recipe holds at most %L1 printouts, tables and charts.</source>
      <translation>Ein Rezept fasst höchstens %L1 Ausgaben, Tabellen und Diagramme.</translation>
    </message>
    <message>
      <source>A recipe holds at most %L1 steps and %L2 tables.</source>
      <translation>Ein Rezept fasst höchstens %L1 Schritte und %L2 Tabellen.</translation>
    </message>
    <message>
      <source>A recipe holds the steps of one conversation, and this has several.</source>
      <translation>Ein Rezept enthält die Schritte einer Unterhaltung, und dies hat mehrere.</translation>
    </message>
    <message>
      <source>A recipe needs at least one step that worked.</source>
      <translation>Ein Rezept braucht mindestens einen gelungenen Schritt.</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
      <source>Refresh them before you save a recipe.</source>
      <translation>Aktualisieren Sie sie, bevor Sie ein Rezept speichern.</translation>
    </message>
    <message>
      <source>Some steps are stale.</source>
      <translation>Einige Schritte sind veraltet.</translation>
    </message>
    <message>
      <source>The recipe is damaged.</source>
      <translation>Das Rezept ist beschädigt.</translation>
    </message>
  </context>
  <context>
    <name>RecipeFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <source>%1 is damaged or cut short.</source>
      <translation>%1 ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
      <source>%1 is not a recipe.</source>
      <translation>%1 ist kein Rezept.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 wurde mit einer neueren Version von Assay gespeichert.</translation>
    </message>
    <message>
      <source>A passphrase needs at least %1 characters.</source>
      <translation>Eine Passphrase braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
      <source>A recipe holds at most %1, of which %2 may be code and results.</source>
      <translation>Ein Rezept fasst höchstens %1, davon %2 für Code und Ergebnisse.</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
      <source>Save it without its data, or with fewer steps.</source>
      <translation>Speichern Sie es ohne Daten oder mit weniger Schritten.</translation>
    </message>
    <message>
      <source>The passphrase is wrong.</source>
      <translation>Die Passphrase ist falsch.</translation>
    </message>
    <message>
      <source>There is no file at %1.</source>
      <translation>Unter %1 gibt es keine Datei.</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Aktualisieren Sie Assay.</translation>
    </message>
  </context>
  <context>
    <name>Records</name>
    <message>
      <source>Saved as %1.</source>
      <translation>Gespeichert als %1.</translation>
    </message>
  </context>
  <context>
    <name>RerunCommand</name>
    <message>
      <source>%1 is encrypted.</source>
      <translation>%1 ist verschlüsselt.</translation>
    </message>
    <message>
      <source>--data names the table “%1” twice.</source>
      <translation>--data nennt die Tabelle „%1“ zweimal.</translation>
    </message>
    <message>
      <source>--data takes TABLE=FILE, not “%1”.</source>
      <translation>--data erwartet TABLE=FILE, nicht „%1“.</translation>
    </message>
    <message>
      <source>--map needs --data for the table “%1”.</source>
      <translation>--map braucht --data für die Tabelle „%1“.</translation>
    </message>
    <message>
      <source>--map takes TABLE.COLUMN=NEW, not “%1”.</source>
      <translation>--map erwartet TABLE.COLUMN=NEW, nicht „%1“.</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>Wählen Sie restricted, standard oder large.</translation>
    </message>
    <message>
      <source>Give --data TABLE=FILE.</source>
      <translation>Geben Sie --data TABLE=FILE an.</translation>
    </message>
    <message>
      <source>Give --passphrase-file.</source>
      <translation>Geben Sie --passphrase-file an.</translation>
    </message>
    <message>
      <source>More changes that are not listed: %L1.</source>
      <translation>Weitere, nicht aufgeführte Änderungen: %L1.</translation>
    </message>
    <message>
      <source>Read the file's column NEW as the one that the recipe expects. With no NEW, go on without. Repeatable.</source>
      <translation>Die Spalte NEW der Datei als die vom Rezept erwartete lesen. Ohne NEW geht es ohne sie weiter. Wiederholbar.</translation>
    </message>
    <message>
      <source>Say which column to use with --map TABLE.COLUMN=NEW.</source>
      <translation>Geben Sie mit --map TABLE.COLUMN=NEW an, welche Spalte gelten soll.</translation>
    </message>
    <message>
      <source>The recipe lists packages that are not installed. If you trust them, add: %1</source>
      <translation>Das Rezept nennt Pakete, die nicht installiert sind. Wenn Sie ihnen vertrauen, ergänzen Sie: %1</translation>
    </message>
    <message>
      <source>The recipe.</source>
      <translation>Das Rezept.</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>Die Limits der Sandbox: restricted, standard (Vorgabe) oder large.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Es gibt kein Profil namens „%1“.</translation>
    </message>
    <message>
      <source>Use this file or folder for one of the recipe's tables. Repeatable.</source>
      <translation>Diese Datei oder diesen Ordner für eine Tabelle des Rezepts verwenden. Wiederholbar.</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>Versionen weichen vom Rezept ab: %1</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Warnung: %1</translation>
    </message>
  </context>
  <context>
    <name>RerunWords</name>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>Vorher: %1</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Geändert</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Bestätigt</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Zahl</translation>
    </message>
    <message>
      <source>Figures before and now</source>
      <translation>Zahlen vorher und jetzt</translation>
    </message>
    <message>
      <source>No longer there</source>
      <translation>Nicht mehr vorhanden</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Jetzt</translation>
    </message>
    <message>
      <source>Now: %1</source>
      <translation>Jetzt: %1</translation>
    </message>
    <message>
      <source>The text below was written for the earlier data, and may no longer hold.</source>
      <translation>Der folgende Text wurde für die früheren Daten geschrieben und gilt vielleicht nicht mehr.</translation>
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
    <name>RowParts</name>
    <message>
      <source>Decline</source>
      <translation>Ablehnen</translation>
    </message>
  </context>
  <context>
    <name>RowWording</name>
    <message numerus="yes">
      <source>%1 dropped %Ln row(s) of %2.</source>
      <translation>
        <numerusform>%1 hat %Ln Zeile von %2 verworfen.</numerusform>
        <numerusform>%1 hat %Ln Zeilen von %2 verworfen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 turned %Ln value(s) of %2 into missing.</source>
      <translation>
        <numerusform>%1 hat %Ln Wert von %2 zu einem fehlenden gemacht.</numerusform>
        <numerusform>%1 hat %Ln Werte von %2 zu fehlenden gemacht.</numerusform>
      </translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(fehlt)</translation>
    </message>
    <message numerus="yes">
      <source>A join added %Ln row(s) by repeating others: %1 went in and %2 came out.</source>
      <translation>
        <numerusform>Ein Join hat durch Wiederholung %Ln Zeile hinzugefügt: aus %1 wurden %2.</numerusform>
        <numerusform>Ein Join hat durch Wiederholung %Ln Zeilen hinzugefügt: aus %1 wurden %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its left table.</source>
      <translation>
        <numerusform>Ein Join hat %Ln Zeile ohne Partner von den %1 seiner linken Tabelle verworfen.</numerusform>
        <numerusform>Ein Join hat %Ln Zeilen ohne Partner von den %1 seiner linken Tabelle verworfen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its right table.</source>
      <translation>
        <numerusform>Ein Join hat %Ln Zeile ohne Partner von den %1 seiner rechten Tabelle verworfen.</numerusform>
        <numerusform>Ein Join hat %Ln Zeilen ohne Partner von den %1 seiner rechten Tabelle verworfen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns: %1.</source>
      <translation>Spalten: %1.</translation>
    </message>
    <message>
      <source>For example: %1.</source>
      <translation>Zum Beispiel: %1.</translation>
    </message>
    <message numerus="yes">
      <source>Grouping left out %Ln row(s) of %1, whose key is missing.</source>
      <translation>
        <numerusform>Das Gruppieren hat %Ln Zeile von %1 ausgelassen, deren Schlüssel fehlt.</numerusform>
        <numerusform>Das Gruppieren hat %Ln Zeilen von %1 ausgelassen, deren Schlüssel fehlt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
      <source>The left table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>Die linke Tabelle hat %Ln doppelten Schlüssel: %1.</numerusform>
        <numerusform>Die linke Tabelle hat %Ln doppelte Schlüssel: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The right table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>Die rechte Tabelle hat %Ln doppelten Schlüssel: %1.</numerusform>
        <numerusform>Die rechte Tabelle hat %Ln doppelte Schlüssel: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The step has %Ln more warning(s) of this kind.</source>
      <translation>
        <numerusform>Der Schritt hat %Ln weitere Warnung dieser Art.</numerusform>
        <numerusform>Der Schritt hat %Ln weitere Warnungen dieser Art.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>These are the totals of %Ln call(s).</source>
      <translation>
        <numerusform>Das sind die Summen aus %Ln Aufruf.</numerusform>
        <numerusform>Das sind die Summen aus %Ln Aufrufen.</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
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
      <source>Python could not run: %1</source>
      <translation>Python konnte nicht laufen: %1</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>Installieren Sie Assay neu, oder führen Sie im Quellcode-Ordner ./dev build aus.</translation>
    </message>
    <message>
      <source>Repair the runtime in Settings, under Packages.</source>
      <translation>Reparieren Sie die Laufzeitumgebung in den Einstellungen unter „Pakete“.</translation>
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
      <source>%1 is not installed.</source>
      <translation>%1 ist nicht installiert.</translation>
    </message>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor lässt bubblewrap keine Sandbox anlegen. Um es zu erlauben, führen Sie aus: %1</translation>
    </message>
    <message>
      <source>Build the image in Settings, under Container.</source>
      <translation>Erstellen Sie das Image in den Einstellungen unter „Container“.</translation>
    </message>
    <message>
      <source>Check the engine and its options in Settings, under Container.</source>
      <translation>Prüfen Sie die Engine und ihre Optionen in den Einstellungen unter „Container“.</translation>
    </message>
    <message>
      <source>Choose another folder, or do not let code write to it.</source>
      <translation>Wählen Sie einen anderen Ordner, oder lassen Sie Code nicht hineinschreiben.</translation>
    </message>
    <message>
      <source>Code cannot run, because the persistent workspace overlaps %1, which code must not change.</source>
      <translation>Code kann nicht laufen, weil sich der dauerhafte Arbeitsordner mit %1 überschneidet, das Code nicht ändern darf.</translation>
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
      <source>Install a container engine (on Debian or Ubuntu: sudo apt install podman), or run code on this computer.</source>
      <translation>Installieren Sie eine Container-Engine (unter Debian oder Ubuntu: sudo apt install podman), oder führen Sie Code auf diesem Computer aus.</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>Installieren Sie es (unter Debian oder Ubuntu: sudo apt install bubblewrap), und starten Sie Assay neu.</translation>
    </message>
    <message>
      <source>Installs, allowed domains and child processes are off.</source>
      <translation>Installationen, erlaubte Domains und Kindprozesse sind abgeschaltet.</translation>
    </message>
    <message>
      <source>Neither Podman nor Docker is installed.</source>
      <translation>Weder Podman noch Docker ist installiert.</translation>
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
      <source>Python was ended because it passed its CPU limit.</source>
      <translation>Python wurde beendet, weil es sein CPU-Limit überschritten hat.</translation>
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
      <source>Start Docker, or run podman machine start, and try again.</source>
      <translation>Starten Sie Docker oder führen Sie podman machine start aus, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The container did not start (%1).</source>
      <translation>Der Container ist nicht gestartet (%1).</translation>
    </message>
    <message>
      <source>The container engine is not running.</source>
      <translation>Die Container-Engine läuft nicht.</translation>
    </message>
    <message>
      <source>The container image %1 does not exist.</source>
      <translation>Das Container-Image %1 existiert nicht.</translation>
    </message>
    <message>
      <source>The container image %1 does not hold the runtime of this version of Assay.</source>
      <translation>Das Container-Image %1 enthält nicht die Laufzeitumgebung dieser Version von Assay.</translation>
    </message>
    <message>
      <source>The container was not set up as Assay requires (%1).</source>
      <translation>Der Container wurde nicht so eingerichtet, wie Assay es verlangt (%1).</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap cannot start.</source>
      <translation>Das Sandbox-Programm bubblewrap kann nicht starten.</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap is not installed.</source>
      <translation>Das Sandbox-Programm bubblewrap ist nicht installiert.</translation>
    </message>
    <message>
      <source>The step hit the CPU limit of the %1 profile (%2 of processor time).</source>
      <translation>Der Schritt hat das CPU-Limit des Profils %1 erreicht (%2 Prozessorzeit).</translation>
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
    <message>
      <source>Use Podman, which needs no special rights, or ask an administrator.</source>
      <translation>Verwenden Sie Podman, das keine besonderen Rechte braucht, oder fragen Sie einen Administrator.</translation>
    </message>
    <message>
      <source>Your account may not use Docker.</source>
      <translation>Ihr Konto darf Docker nicht verwenden.</translation>
    </message>
  </context>
  <context>
    <name>ScratchFolder</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
  </context>
  <context>
    <name>Sealed</name>
    <message>
      <source>Free some memory and try again.</source>
      <translation>Geben Sie Arbeitsspeicher frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>OpenSSL could not encrypt or decrypt.</source>
      <translation>OpenSSL konnte nicht ver- oder entschlüsseln.</translation>
    </message>
  </context>
  <context>
    <name>Secret</name>
    <message>
      <source>a password</source>
      <translation>ein Passwort</translation>
    </message>
    <message>
      <source>a private key</source>
      <translation>einen privaten Schlüssel</translation>
    </message>
    <message>
      <source>an API key</source>
      <translation>einen API-Schlüssel</translation>
    </message>
    <message>
      <source>an access token</source>
      <translation>ein Zugriffstoken</translation>
    </message>
  </context>
  <context>
    <name>SentCommand</name>
    <message>
      <source>--%1 takes a whole number from 1.</source>
      <translation>--%1 erwartet eine ganze Zahl ab 1.</translation>
    </message>
    <message>
      <source>--project is missing.</source>
      <translation>--project fehlt.</translation>
    </message>
    <message>
      <source>Conversation %1</source>
      <translation>Unterhaltung %1</translation>
    </message>
    <message>
      <source>Give either --request or --search.</source>
      <translation>Geben Sie entweder --request oder --search an.</translation>
    </message>
    <message>
      <source>No request was found.</source>
      <translation>Es wurde keine Anfrage gefunden.</translation>
    </message>
    <message>
      <source>Only those of this conversation.</source>
      <translation>Nur die dieser Unterhaltung.</translation>
    </message>
    <message>
      <source>Only those that hold this text.</source>
      <translation>Nur die, die diesen Text enthalten.</translation>
    </message>
    <message>
      <source>Print this request's body, byte for byte. The conversation is the latest unless one is given.</source>
      <translation>Den Inhalt dieser Anfrage Byte für Byte ausgeben. Ohne Angabe gilt die neueste Unterhaltung.</translation>
    </message>
    <message>
      <source>The project whose requests to list.</source>
      <translation>Das Projekt, dessen Anfragen aufgelistet werden.</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>Es gibt keine Unterhaltung %1.</translation>
    </message>
  </context>
  <context>
    <name>SentFile</name>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 wurde mit einer neueren Version von Assay gespeichert.</translation>
    </message>
    <message>
      <source>The record of request %1 in %2 is damaged.</source>
      <translation>Die Aufzeichnung der Anfrage %1 in %2 ist beschädigt.</translation>
    </message>
    <message>
      <source>There is no request %1.</source>
      <translation>Es gibt keine Anfrage %1.</translation>
    </message>
  </context>
  <context>
    <name>SentPages</name>
    <message>
      <source>Address and headers</source>
      <translation>Adresse und Kopfzeilen</translation>
    </message>
    <message>
      <source>All of this request had been sent before.</source>
      <translation>Alles in dieser Anfrage war schon zuvor gesendet worden.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <source>Assay's instructions</source>
      <translation>Assays Anweisungen</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Call of %1</source>
      <translation>Aufruf von %1</translation>
    </message>
    <message>
      <source>Message %1: Claude's own, sent back</source>
      <translation>Nachricht %1: von Claude, zurückgesendet</translation>
    </message>
    <message>
      <source>Message %1: from this computer</source>
      <translation>Nachricht %1: von diesem Computer</translation>
    </message>
    <message>
      <source>Options and tools</source>
      <translation>Optionen und Werkzeuge</translation>
    </message>
    <message>
      <source>Result of a call</source>
      <translation>Ergebnis eines Aufrufs</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Überlegungen</translation>
    </message>
    <message>
      <source>Tool and transport</source>
      <translation>Werkzeug und Transport</translation>
    </message>
  </context>
  <context>
    <name>SentRequest</name>
    <message>
      <source>%1, try %2</source>
      <translation>%1, Versuch %2</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>MCP client</source>
      <translation>MCP-Client</translation>
    </message>
    <message>
      <source>No response</source>
      <translation>Keine Antwort</translation>
    </message>
    <message>
      <source>Request %1</source>
      <translation>Anfrage %1</translation>
    </message>
    <message>
      <source>Request %1, for a summary</source>
      <translation>Anfrage %1, für eine Zusammenfassung</translation>
    </message>
    <message>
      <source>Result %1: %2</source>
      <translation>Ergebnis %1: %2</translation>
    </message>
  </context>
  <context>
    <name>ServeCommand</name>
    <message>
      <source>Add this computer there, in Settings.</source>
      <translation>Fügen Sie diesen Computer dort in den Einstellungen hinzu.</translation>
    </message>
    <message>
      <source>This command is for another computer's Assay, which starts it over ssh, without --json.</source>
      <translation>Dieser Befehl ist für das Assay eines anderen Computers gedacht, das ihn über ssh und ohne --json startet.</translation>
    </message>
  </context>
  <context>
    <name>Server</name>
    <message>
      <source>A server's name has up to 40 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.</source>
      <translation>Ein Servername hat bis zu 40 Buchstaben, Ziffern, Punkte, Bindestriche und Unterstriche und beginnt mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
      <source>Add it in Settings, or choose another place to run code.</source>
      <translation>Fügen Sie ihn in den Einstellungen hinzu, oder wählen Sie einen anderen Ort, an dem Code läuft.</translation>
    </message>
    <message>
      <source>The host must be a name or an IP address, with nothing else.</source>
      <translation>Der Host muss ein Name oder eine IP-Adresse sein, ohne Zusätze.</translation>
    </message>
    <message>
      <source>The path of assay on the server must start with / or ~/, and hold only letters from A to Z, digits and these: %1</source>
      <translation>Der Pfad von assay auf dem Server muss mit / oder ~/ beginnen und darf nur Buchstaben von A bis Z, Ziffern und diese Zeichen enthalten: %1</translation>
    </message>
    <message>
      <source>The path “%1” must start with / or ~/, and hold none of these: %2</source>
      <translation>Der Pfad „%1“ muss mit / oder ~/ beginnen und darf keines dieser Zeichen enthalten: %2</translation>
    </message>
    <message>
      <source>The port must be a number from 1 to 65535.</source>
      <translation>Der Port muss eine Zahl von 1 bis 65535 sein.</translation>
    </message>
    <message>
      <source>The stored host key is damaged. Remove the server and add it again.</source>
      <translation>Der gespeicherte Hostschlüssel ist beschädigt. Entfernen Sie den Server, und fügen Sie ihn erneut hinzu.</translation>
    </message>
    <message>
      <source>There is no server named “%1”.</source>
      <translation>Es gibt keinen Server namens „%1“.</translation>
    </message>
    <message>
      <source>“%1” is not a user name.</source>
      <translation>„%1“ ist kein Benutzername.</translation>
    </message>
  </context>
  <context>
    <name>ServerMessages</name>
    <message>
      <source>A workspace holds more than 100,000 files, too many to share with the server %1.</source>
      <translation>Ein Arbeitsordner enthält mehr als 100.000 Dateien, zu viele, um sie mit dem Server %1 zu teilen.</translation>
    </message>
    <message>
      <source>Assay did not start on the server %1 (%2).</source>
      <translation>Assay ist auf dem Server %1 nicht gestartet (%2).</translation>
    </message>
    <message>
      <source>Assay never asks for a password. Check the user name, and use a key that is in your ssh agent or has no passphrase.</source>
      <translation>Assay fragt nie nach einem Passwort. Prüfen Sie den Benutzernamen, und verwenden Sie einen Schlüssel, der in Ihrem ssh-Agenten liegt oder keine Passphrase hat.</translation>
    </message>
    <message>
      <source>Assay was not found on the server %1.</source>
      <translation>Assay wurde auf dem Server %1 nicht gefunden.</translation>
    </message>
    <message>
      <source>Check its address, and that ssh connects to it from a terminal.</source>
      <translation>Prüfen Sie seine Adresse und ob sich ssh aus einem Terminal mit ihm verbindet.</translation>
    </message>
    <message>
      <source>Check that both computers have free disk space.</source>
      <translation>Prüfen Sie, ob beide Computer freien Speicherplatz haben.</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or run code on this computer.</source>
      <translation>Wählen Sie einen kleineren Ordner, oder führen Sie Code auf diesem Computer aus.</translation>
    </message>
    <message>
      <source>Code cannot run on the server %1, because its sandbox did not start (%2).</source>
      <translation>Auf dem Server %1 kann kein Code laufen, weil seine Sandbox nicht gestartet ist (%2).</translation>
    </message>
    <message>
      <source>Delete some, or reset the workspace.</source>
      <translation>Löschen Sie einige, oder setzen Sie den Arbeitsordner zurück.</translation>
    </message>
    <message>
      <source>Files could not be copied to or from the server %1 (%2).</source>
      <translation>Dateien konnten nicht zum oder vom Server %1 kopiert werden (%2).</translation>
    </message>
    <message>
      <source>Finished steps and their files are kept.</source>
      <translation>Abgeschlossene Schritte und ihre Dateien bleiben erhalten.</translation>
    </message>
    <message>
      <source>If its administrator confirms the change, remove the old key from known_hosts, then remove the server and add it again.</source>
      <translation>Wenn sein Administrator die Änderung bestätigt, entfernen Sie den alten Schlüssel aus known_hosts. Entfernen Sie dann den Server, und fügen Sie ihn erneut hinzu.</translation>
    </message>
    <message>
      <source>Install OpenSSH (on Debian or Ubuntu: sudo apt install openssh-client).</source>
      <translation>Installieren Sie OpenSSH (unter Debian oder Ubuntu: sudo apt install openssh-client).</translation>
    </message>
    <message>
      <source>Install it there, or give its path in the server's settings.</source>
      <translation>Installieren Sie es dort, oder geben Sie seinen Pfad in den Einstellungen des Servers an.</translation>
    </message>
    <message>
      <source>Install the same release as here (%1).</source>
      <translation>Installieren Sie dieselbe Version wie hier (%1).</translation>
    </message>
    <message>
      <source>Run assay doctor there.</source>
      <translation>Führen Sie dort assay doctor aus.</translation>
    </message>
    <message>
      <source>Test the server in Settings to confirm its key, or connect to it once with ssh.</source>
      <translation>Testen Sie den Server in den Einstellungen, um seinen Schlüssel zu bestätigen, oder verbinden Sie sich einmal per ssh mit ihm.</translation>
    </message>
    <message>
      <source>The connection to the server %1 was closed, because it sent something that is not allowed (%2).</source>
      <translation>Die Verbindung zum Server %1 wurde geschlossen, weil er etwas Unzulässiges gesendet hat (%2).</translation>
    </message>
    <message>
      <source>The connection to the server %1 was lost.</source>
      <translation>Die Verbindung zum Server %1 ist abgebrochen.</translation>
    </message>
    <message>
      <source>The host key of the server %1 has changed, so nothing was sent. Someone may be intercepting the connection.</source>
      <translation>Der Hostschlüssel des Servers %1 hat sich geändert, daher wurde nichts gesendet. Möglicherweise fängt jemand die Verbindung ab.</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent.</source>
      <translation>Der Hostschlüssel des Servers %1 ist unbekannt, daher wurde nichts gesendet.</translation>
    </message>
    <message>
      <source>The persistent workspace is too large to copy to the server %1: the limit is 4 GB and 20,000 files.</source>
      <translation>Der dauerhafte Arbeitsordner ist zu groß, um ihn auf den Server %1 zu kopieren: Das Limit ist 4 GB und 20.000 Dateien.</translation>
    </message>
    <message>
      <source>The program ssh is not installed.</source>
      <translation>Das Programm ssh ist nicht installiert.</translation>
    </message>
    <message>
      <source>The server %1 could not be reached (%2).</source>
      <translation>Der Server %1 war nicht erreichbar (%2).</translation>
    </message>
    <message>
      <source>The server %1 has an older version of Assay.</source>
      <translation>Der Server %1 hat eine ältere Version von Assay.</translation>
    </message>
    <message>
      <source>The server %1 has another version of Assay (%2).</source>
      <translation>Der Server %1 hat eine andere Version von Assay (%2).</translation>
    </message>
    <message>
      <source>The server %1 refused the login.</source>
      <translation>Der Server %1 hat die Anmeldung abgelehnt.</translation>
    </message>
  </context>
  <context>
    <name>ServiceWords</name>
    <message>
      <source>Changed to fit the workbook</source>
      <translation>Für die Arbeitsmappe angepasst</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Es konnte kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Zusammenfassung</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
  </context>
  <context>
    <name>SetAside</name>
    <message>
      <source>Line %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <source>Lines %1–%2</source>
      <translation>Zeilen %1–%2</translation>
    </message>
    <message>
      <source>Lines not listed here: %L1</source>
      <translation>Hier nicht aufgeführte Zeilen: %L1</translation>
    </message>
  </context>
  <context>
    <name>Source</name>
    <message>
      <source>Pasted text</source>
      <translation>Eingefügter Text</translation>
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
      <source>%1 leads through a link, and Assay follows no link in a workspace.</source>
      <translation>%1 führt über eine Verknüpfung, und Assay folgt in einem Arbeitsordner keiner Verknüpfung.</translation>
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
    <name>SourceWalk</name>
    <message>
      <source>%1 has too many files for one table. The limit is %2 data files.</source>
      <translation>%1 enthält zu viele Dateien für eine Tabelle. Das Limit liegt bei %2 Datendateien.</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or fewer files.</source>
      <translation>Wählen Sie einen kleineren Ordner oder weniger Dateien.</translation>
    </message>
    <message>
      <source>Files with an unusual ending can be added one by one.</source>
      <translation>Dateien mit ungewöhnlicher Endung lassen sich einzeln hinzufügen.</translation>
    </message>
    <message>
      <source>The folder %1 holds no data files.</source>
      <translation>Der Ordner %1 enthält keine Datendateien.</translation>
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
    <name>StagingWords</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
      <source>%1 is a folder or a device, not a file.</source>
      <translation>%1 ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
  </context>
  <context>
    <name>Starter</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Korrelationen</translation>
    </message>
    <message>
      <source>Histogram of %1</source>
      <translation>Histogramm von %1</translation>
    </message>
    <message>
      <source>How does %1 differ by %2 in %3?</source>
      <translation>Wie unterscheidet sich %1 in %3 je nach %2?</translation>
    </message>
    <message>
      <source>How has %1 in %2 changed over time?</source>
      <translation>Wie hat sich %1 in %2 im Lauf der Zeit verändert?</translation>
    </message>
    <message>
      <source>Is %1 related to %2 in %3?</source>
      <translation>Hängt %1 in %3 mit %2 zusammen?</translation>
    </message>
    <message>
      <source>List the columns</source>
      <translation>Spalten auflisten</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Fehlende Werte</translation>
    </message>
    <message>
      <source>Rows by %1</source>
      <translation>Zeilen nach %1</translation>
    </message>
    <message>
      <source>Rows over time</source>
      <translation>Zeilen im Zeitverlauf</translation>
    </message>
    <message>
      <source>Scatter plot of %1 and %2</source>
      <translation>Streudiagramm von %1 und %2</translation>
    </message>
    <message>
      <source>Summary statistics</source>
      <translation>Statistische Kennzahlen</translation>
    </message>
    <message>
      <source>Time axis</source>
      <translation>Zeitachse</translation>
    </message>
    <message>
      <source>Trend of %1 over time</source>
      <translation>Trend von %1 im Zeitverlauf</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>What stands out in %1, and what looks wrong?</source>
      <translation>Was fällt in %1 auf, und was sieht falsch aus?</translation>
    </message>
    <message>
      <source>Which values of %1 are most common in %2?</source>
      <translation>Welche Werte von %1 sind in %2 am häufigsten?</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X-Achse</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y-Achse</translation>
    </message>
  </context>
  <context>
    <name>StarterWriter</name>
    <message>
      <source>DuckDB goes through every row without loading the table. Infinities are left out.</source>
      <translation>DuckDB geht alle Zeilen durch, ohne die Tabelle zu laden. Unendliche Werte werden ausgelassen.</translation>
    </message>
    <message>
      <source>Pearson correlation</source>
      <translation>Pearson-Korrelation</translation>
    </message>
    <message>
      <source>Pearson correlation, estimated from %1 random rows</source>
      <translation>Pearson-Korrelation, geschätzt aus %1 zufälligen Zeilen</translation>
    </message>
    <message>
      <source>Quartiles are estimated from a random sample.</source>
      <translation>Die Quartile werden aus einer Zufallsstichprobe geschätzt.</translation>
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
      <source>%L1 B</source>
      <translation>%L1 B</translation>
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
    <name>WorkbookWords</name>
    <message>
      <source>First quartile</source>
      <translation>Erstes Quartil</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Unterer Whisker</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Drittes Quartil</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Oberer Whisker</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFile</name>
    <message numerus="yes">
      <source>%Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln Datei, %1</numerusform>
        <numerusform>%Ln Dateien, %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At least %Ln file(s), %1</source>
      <translation>
        <numerusform>Mindestens %Ln Datei, %1</numerusform>
        <numerusform>Mindestens %Ln Dateien, %1</numerusform>
      </translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dauerhafter Arbeitsordner</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>Temporärer Arbeitsordner</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFiles</name>
    <message>
      <source>%1 changed while it was being copied.</source>
      <translation>%1 hat sich während des Kopierens geändert.</translation>
    </message>
    <message>
      <source>%1 could not be copied: %2.</source>
      <translation>%1 konnte nicht kopiert werden: %2.</translation>
    </message>
    <message>
      <source>%1 could not be deleted: %2.</source>
      <translation>%1 konnte nicht gelöscht werden: %2.</translation>
    </message>
    <message>
      <source>%1 could not be moved to the trash, so only part of the workspace was emptied.</source>
      <translation>%1 konnte nicht in den Papierkorb verschoben werden, daher wurde der Arbeitsordner nur teilweise geleert.</translation>
    </message>
    <message>
      <source>%1 exists already.</source>
      <translation>%1 existiert bereits.</translation>
    </message>
    <message>
      <source>%1 is not available, so nothing was deleted.</source>
      <translation>%1 ist nicht verfügbar, daher wurde nichts gelöscht.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Give a relative path with no “..” in it.</source>
      <translation>Geben Sie einen relativen Pfad ohne „..“ an.</translation>
    </message>
    <message>
      <source>No file was named.</source>
      <translation>Es wurde keine Datei genannt.</translation>
    </message>
    <message>
      <source>The folder is too large to copy. The limits are %1 files and %2 levels.</source>
      <translation>Der Ordner ist zu groß zum Kopieren. Die Limits sind %1 Dateien und %2 Ebenen.</translation>
    </message>
    <message>
      <source>“%1” is not a path within the workspace.</source>
      <translation>„%1“ ist kein Pfad innerhalb des Arbeitsordners.</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceOptions</name>
    <message>
      <source>--files needs a folder.</source>
      <translation>--files braucht einen Ordner.</translation>
    </message>
    <message>
      <source>Choose local, container, or ssh:NAME for a server that you added in Settings.</source>
      <translation>Wählen Sie local, container oder ssh:NAME für einen Server, den Sie in den Einstellungen hinzugefügt haben.</translation>
    </message>
    <message>
      <source>Let code write to the persistent workspace.</source>
      <translation>Code in den dauerhaften Arbeitsordner schreiben lassen.</translation>
    </message>
    <message>
      <source>Make this folder the persistent workspace, read-only to code.</source>
      <translation>Diesen Ordner zum dauerhaften Arbeitsordner machen, für Code schreibgeschützt.</translation>
    </message>
    <message>
      <source>There is no back end named “%1”.</source>
      <translation>Es gibt keinen Ausführungsort namens „%1“.</translation>
    </message>
    <message>
      <source>Where code runs: local (default), container or ssh:NAME.</source>
      <translation>Wo Code läuft: local (Vorgabe), container oder ssh:NAME.</translation>
    </message>
  </context>
  <context>
    <name>assay::AccessTokens</name>
    <message>
      <source>%1 is damaged, or from a newer version of Assay.</source>
      <translation>%1 ist beschädigt oder stammt von einer neueren Version von Assay.</translation>
    </message>
    <message>
      <source>%1 was removed in the meantime.</source>
      <translation>%1 wurde inzwischen entfernt.</translation>
    </message>
    <message>
      <source>A token is never sent over plain http, except to this computer.</source>
      <translation>Ein Token wird nie über unverschlüsseltes http gesendet, außer an diesen Computer.</translation>
    </message>
    <message>
      <source>A token is one line of at most %1 ASCII characters.</source>
      <translation>Ein Token ist eine Zeile mit höchstens %1 ASCII-Zeichen.</translation>
    </message>
    <message>
      <source>Enter the token again in Settings.</source>
      <translation>Geben Sie das Token in den Einstellungen erneut ein.</translation>
    </message>
    <message>
      <source>Give a name, with a port or http:// if it needs one.</source>
      <translation>Geben Sie einen Namen an, bei Bedarf mit Port oder http://.</translation>
    </message>
    <message>
      <source>That is not a host.</source>
      <translation>Das ist kein Host.</translation>
    </message>
    <message>
      <source>The keychain no longer has the token for %1.</source>
      <translation>Der Schlüsselbund enthält das Token für %1 nicht mehr.</translation>
    </message>
    <message>
      <source>The list holds at most %1 hosts.</source>
      <translation>Die Liste fasst höchstens %1 Hosts.</translation>
    </message>
    <message>
      <source>The token is empty.</source>
      <translation>Das Token ist leer.</translation>
    </message>
    <message>
      <source>The token may still be stored in it.</source>
      <translation>Das Token ist dort möglicherweise noch gespeichert.</translation>
    </message>
    <message>
      <source>Update Assay, or delete the file and restart.</source>
      <translation>Aktualisieren Sie Assay, oder löschen Sie die Datei und starten Sie neu.</translation>
    </message>
    <message>
      <source>Use the host's https address.</source>
      <translation>Verwenden Sie die https-Adresse des Hosts.</translation>
    </message>
  </context>
  <context>
    <name>assay::Action</name>
    <message>
      <source>Background command</source>
      <translation>Hintergrundbefehl</translation>
    </message>
    <message>
      <source>Check on a command</source>
      <translation>Befehlsstatus prüfen</translation>
    </message>
    <message>
      <source>Clone repository</source>
      <translation>Repository klonen</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>Edit file</source>
      <translation>Datei bearbeiten</translation>
    </message>
    <message>
      <source>Find files</source>
      <translation>Dateien finden</translation>
    </message>
    <message>
      <source>Git</source>
      <translation>Git</translation>
    </message>
    <message>
      <source>Inspect the sandbox</source>
      <translation>Sandbox untersuchen</translation>
    </message>
    <message>
      <source>List files</source>
      <translation>Dateien auflisten</translation>
    </message>
    <message>
      <source>Read file</source>
      <translation>Datei lesen</translation>
    </message>
    <message>
      <source>Search files</source>
      <translation>Dateien durchsuchen</translation>
    </message>
    <message>
      <source>Search the web</source>
      <translation>Im Web suchen</translation>
    </message>
    <message>
      <source>Stop a command</source>
      <translation>Befehl stoppen</translation>
    </message>
    <message>
      <source>Write file</source>
      <translation>Datei schreiben</translation>
    </message>
  </context>
  <context>
    <name>assay::ActionRow</name>
    <message>
      <source>Allow</source>
      <translation>Erlauben</translation>
    </message>
    <message>
      <source>Claude wants to do this in the sandbox.</source>
      <translation>Claude möchte dies in der Sandbox tun.</translation>
    </message>
    <message>
      <source>Claude wants to make this change wherever the text occurs in the file.</source>
      <translation>Claude möchte diese Änderung überall vornehmen, wo der Text in der Datei vorkommt.</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Claudes Grund: %1</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>%1 einklappen</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>%1 ausklappen</translation>
    </message>
    <message>
      <source>In the project's persistent workspace.</source>
      <translation>Im dauerhaften Arbeitsordner des Projekts.</translation>
    </message>
    <message>
      <source>Pages found</source>
      <translation>Gefundene Seiten</translation>
    </message>
    <message>
      <source>Persistent</source>
      <translation>Dauerhaft</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Stop this background command</source>
      <translation>Diesen Hintergrundbefehl stoppen</translation>
    </message>
    <message>
      <source>The whole address</source>
      <translation>Die ganze Adresse</translation>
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
    <name>assay::AllowlistProxy</name>
    <message>
      <source>The sandbox's proxy could not start: %1.</source>
      <translation>Der Proxy der Sandbox konnte nicht starten: %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message numerus="yes">
      <source>%n figure(s) traced to results</source>
      <translation>
        <numerusform>%n Zahl auf Ergebnisse zurückverfolgt</numerusform>
        <numerusform>%n Zahlen auf Ergebnisse zurückverfolgt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n not computed</source>
      <translation>
        <numerusform>%n nicht berechnet</numerusform>
        <numerusform>%n nicht berechnet</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>Stellen Sie die Frage erneut.</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>Zum Fragen ist ein Claude-Schlüssel nötig.</translation>
    </message>
    <message>
      <source>Claude's answer</source>
      <translation>Claudes Antwort</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>Berechnen</translation>
    </message>
    <message>
      <source>Compute them</source>
      <translation>Alle berechnen</translation>
    </message>
    <message>
      <source>No step computed this in your answer: %1. Compute it in a step that prints it with a label, and correct the answer if it differs.</source>
      <translation>Das hat in deiner Antwort kein Schritt berechnet: %1. Berechne es in einem Schritt, der es mit Beschriftung ausgibt, und korrigiere die Antwort, falls es abweicht.</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>Nicht berechnet</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>Veraltet: Seit dieser Antwort hat sich ein Schritt oder eine Tabelle geändert.</translation>
    </message>
    <message>
      <source>This answer is from before the privacy settings were tightened.</source>
      <translation>Diese Antwort stammt aus der Zeit, bevor die Datenschutzeinstellungen verschärft wurden.</translation>
    </message>
    <message>
      <source>Traced to %1</source>
      <translation>Zurückverfolgt auf %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AttachmentChip</name>
    <message>
      <source>Attached view of %1</source>
      <translation>Angehängte Ansicht von %1</translation>
    </message>
    <message>
      <source>Claude gets this with the question:</source>
      <translation>Claude erhält dies mit der Frage:</translation>
    </message>
    <message>
      <source>Remove the attached view</source>
      <translation>Angehängte Ansicht entfernen</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditDialog</name>
    <message>
      <source>%1 To notice a later rewrite of the whole log, keep its latest hash elsewhere.</source>
      <translation>%1 Um ein späteres Umschreiben des ganzen Protokolls zu bemerken, bewahren Sie seinen letzten Hash anderswo auf.</translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>Prüfprotokoll</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copy hash</source>
      <translation>Hash kopieren</translation>
    </message>
    <message>
      <source>Copying takes up to %L1 entries. Export the log instead.</source>
      <translation>Kopieren lassen sich bis zu %L1 Einträge. Exportieren Sie stattdessen das Protokoll.</translation>
    </message>
    <message>
      <source>Export the audit log</source>
      <translation>Prüfprotokoll exportieren</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>No entries</source>
      <translation>Keine Einträge</translation>
    </message>
    <message>
      <source>No entry matches</source>
      <translation>Kein Eintrag passt</translation>
    </message>
    <message>
      <source>Search entries, or paste a hash</source>
      <translation>Einträge suchen oder einen Hash einfügen</translation>
    </message>
    <message>
      <source>Steps, profiles, limits, installs, connections and requests are listed here.</source>
      <translation>Hier stehen Schritte, Profile, Limits, Installationen, Verbindungen und Anfragen.</translation>
    </message>
    <message>
      <source>The audit log cannot be read</source>
      <translation>Das Prüfprotokoll kann nicht gelesen werden</translation>
    </message>
    <message>
      <source>The entry as it is stored</source>
      <translation>Der Eintrag, wie er gespeichert ist</translation>
    </message>
    <message>
      <source>Verify again</source>
      <translation>Erneut prüfen</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>Wird geprüft…</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditLog</name>
    <message>
      <source>The audit log could not be written. %1</source>
      <translation>Das Prüfprotokoll konnte nicht geschrieben werden. %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditModel</name>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Was</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Wann</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendChooser</name>
    <message>
      <source>Containers and servers…</source>
      <translation>Container und Server…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start the sandbox</source>
      <translation>Sandbox starten</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Stop the sandbox</source>
      <translation>Sandbox stoppen</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Wo Code läuft</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendsPage</name>
    <message>
      <source>Container</source>
      <translation>Container</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>Server</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Wo Code läuft</translation>
    </message>
  </context>
  <context>
    <name>assay::BackgroundCommands</name>
    <message>
      <source>At most %1 commands can run in the background.</source>
      <translation>Höchstens %1 Befehle können im Hintergrund laufen.</translation>
    </message>
  </context>
  <context>
    <name>assay::CellFormat</name>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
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
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>time</source>
      <translation>Uhrzeit</translation>
    </message>
  </context>
  <context>
    <name>assay::CellViewer</name>
    <message>
      <source>%1, row %2</source>
      <translation>%1, Zeile %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln character(s)</source>
      <translation>
        <numerusform>%Ln Zeichen</numerusform>
        <numerusform>%Ln Zeichen</numerusform>
      </translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes %L1 characters.</source>
      <translation>Nur der Anfang wird angezeigt. Kopiert werden %L1 Zeichen.</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes all %L1 characters.</source>
      <translation>Nur der Anfang wird angezeigt. Kopiert werden alle %L1 Zeichen.</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>The value is missing.</source>
      <translation>Der Wert fehlt.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChangedFiles</name>
    <message>
      <source>Changed · %1</source>
      <translation>Geändert · %1</translation>
    </message>
    <message>
      <source>New · %1</source>
      <translation>Neu · %1</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dauerhafter Arbeitsordner</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Gelöscht</translation>
    </message>
    <message>
      <source>Show %1 in the Files tab</source>
      <translation>%1 im Tab „Dateien“ anzeigen</translation>
    </message>
    <message numerus="yes">
      <source>and %Ln more file(s)</source>
      <translation>
        <numerusform>und %Ln weitere Datei</numerusform>
        <numerusform>und %Ln weitere Dateien</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChartControls</name>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Calculate</source>
      <translation>Berechnen</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Kategorien</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>Gruppieren nach</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X-Achse</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y-Achse</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartExport</name>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>First quartile</source>
      <translation>Erstes Quartil</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Unterer Whisker</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Ausreißer</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Drittes Quartil</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Bis</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Oberer Whisker</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartLegend</name>
    <message>
      <source>Legend</source>
      <translation>Legende</translation>
    </message>
    <message>
      <source>Show or hide %1</source>
      <translation>%1 ein- oder ausblenden</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartReader</name>
    <message>
      <source>This chart cannot be shown: “%1” in its description is damaged or too large.</source>
      <translation>Dieses Diagramm kann nicht angezeigt werden: „%1“ in seiner Beschreibung ist beschädigt oder zu groß.</translation>
    </message>
    <message>
      <source>This chart was made by a newer version of Assay.</source>
      <translation>Dieses Diagramm wurde mit einer neueren Version von Assay erstellt.</translation>
    </message>
    <message>
      <source>Update Assay to see it.</source>
      <translation>Aktualisieren Sie Assay, um es zu sehen.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTab</name>
    <message>
      <source>%1 of %2, as filtered under Data</source>
      <translation>%1 von %2, wie unter „Daten“ gefiltert</translation>
    </message>
    <message>
      <source>Add a file, and a first chart of it appears here.</source>
      <translation>Fügen Sie eine Datei hinzu, dann erscheint hier ein erstes Diagramm dazu.</translation>
    </message>
    <message>
      <source>Drawing the chart…</source>
      <translation>Diagramm wird gezeichnet…</translation>
    </message>
    <message>
      <source>Nothing to chart yet</source>
      <translation>Noch nichts darzustellen</translation>
    </message>
    <message>
      <source>This chart cannot be drawn</source>
      <translation>Dieses Diagramm kann nicht gezeichnet werden</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTicks</name>
    <message>
      <source>MMM d</source>
      <translation>d. MMM</translation>
    </message>
    <message>
      <source>MMM yyyy</source>
      <translation>MMM yyyy</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTip</name>
    <message>
      <source>First quartile</source>
      <translation>Erstes Quartil</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Unterer Whisker</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Ausreißer</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Drittes Quartil</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Oberer Whisker</translation>
    </message>
    <message>
      <source>Week of %1</source>
      <translation>Woche vom %1</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTitlesEditor</name>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Kategorien</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Titles</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X-Achse</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y-Achse</translation>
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
    <name>assay::ChartWords</name>
    <message>
      <source>%1 against %2</source>
      <translation>%1 gegenüber %2</translation>
    </message>
    <message>
      <source>%1 by %2</source>
      <translation>%1 nach %2</translation>
    </message>
    <message>
      <source>%1 by day</source>
      <translation>%1 pro Tag</translation>
    </message>
    <message>
      <source>%1 by hour</source>
      <translation>%1 pro Stunde</translation>
    </message>
    <message>
      <source>%1 by minute</source>
      <translation>%1 pro Minute</translation>
    </message>
    <message>
      <source>%1 by month</source>
      <translation>%1 pro Monat</translation>
    </message>
    <message>
      <source>%1 by quarter</source>
      <translation>%1 pro Quartal</translation>
    </message>
    <message>
      <source>%1 by second</source>
      <translation>%1 pro Sekunde</translation>
    </message>
    <message>
      <source>%1 by week</source>
      <translation>%1 pro Woche</translation>
    </message>
    <message>
      <source>%1 by year</source>
      <translation>%1 pro Jahr</translation>
    </message>
    <message>
      <source>%1 chart: %2.</source>
      <translation>Diagramm (%1): %2.</translation>
    </message>
    <message>
      <source>%1 does not hold numbers.</source>
      <translation>%1 enthält keine Zahlen.</translation>
    </message>
    <message>
      <source>%1 over time</source>
      <translation>%1 im Zeitverlauf</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 bis %2</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1: highest %2 at %3, lowest %4 at %5.</source>
      <translation>%1: höchster Wert %2 bei %3, niedrigster %4 bei %5.</translation>
    </message>
    <message>
      <source>%1: highest median %2 at %3, lowest %4 at %5.</source>
      <translation>%1: höchster Median %2 bei %3, niedrigster %4 bei %5.</translation>
    </message>
    <message>
      <source>%1B</source>
      <translation>%1 Mrd.</translation>
    </message>
    <message>
      <source>%1M</source>
      <translation>%1 Mio.</translation>
    </message>
    <message>
      <source>%1T</source>
      <translation>%1 Bio.</translation>
    </message>
    <message>
      <source>%1k</source>
      <translation>%1 Tsd.</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(fehlt)</translation>
    </message>
    <message>
      <source>(other)</source>
      <translation>(Sonstige)</translation>
    </message>
    <message>
      <source>A pie cannot show the negative totals of %1.</source>
      <translation>Ein Kreisdiagramm kann die negativen Summen von %1 nicht darstellen.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>Balken</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>Boxplot</translation>
    </message>
    <message>
      <source>Choose a bar chart.</source>
      <translation>Wählen Sie ein Balkendiagramm.</translation>
    </message>
    <message>
      <source>Choose a longer period, or a line chart.</source>
      <translation>Wählen Sie einen längeren Zeitraum oder ein Liniendiagramm.</translation>
    </message>
    <message>
      <source>Choose another column.</source>
      <translation>Wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
      <source>Choose other columns, or another kind.</source>
      <translation>Wählen Sie andere Spalten oder eine andere Art.</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Count of %1</source>
      <translation>Anzahl von %1</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
    <message>
      <source>Distinct count</source>
      <translation>Anzahl verschiedener Werte</translation>
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation>Verschiedene Werte von %1</translation>
    </message>
    <message>
      <source>Distribution of %1</source>
      <translation>Verteilung von %1</translation>
    </message>
    <message>
      <source>Each row</source>
      <translation>Jede Zeile</translation>
    </message>
    <message>
      <source>Filter out the largest.</source>
      <translation>Filtern Sie die größten heraus.</translation>
    </message>
    <message>
      <source>Filter the table, or choose a column with fewer different values.</source>
      <translation>Filtern Sie die Tabelle, oder wählen Sie eine Spalte mit weniger verschiedenen Werten.</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>Histogramm</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>Stunde</translation>
    </message>
    <message>
      <source>Left out: %1 where %2 is not finite.</source>
      <translation>Ausgelassen: %1 ohne endlichen Wert in %2.</translation>
    </message>
    <message>
      <source>Left out: %1 without a value in %2.</source>
      <translation>Ausgelassen: %1 ohne Wert in %2.</translation>
    </message>
    <message>
      <source>Line</source>
      <comment>chart</comment>
      <translation>Linie</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Maximum of %1</source>
      <translation>Maximum von %1</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Mittelwert</translation>
    </message>
    <message>
      <source>Mean of %1</source>
      <translation>Mittelwert von %1</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Median of %1</source>
      <translation>Median von %1</translation>
    </message>
    <message>
      <source>Medians and quartiles are estimates.</source>
      <translation>Mediane und Quartile sind Schätzungen.</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Minimum of %1</source>
      <translation>Minimum von %1</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>Minute</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Monat</translation>
    </message>
    <message>
      <source>Pie</source>
      <translation>Kreis</translation>
    </message>
    <message>
      <source>Quarter</source>
      <translation>Quartal</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Sekunde</translation>
    </message>
    <message>
      <source>Showing %1 of %2 outliers, including the most extreme.</source>
      <translation>Angezeigt werden %1 von %2 Ausreißern, darunter die extremsten.</translation>
    </message>
    <message>
      <source>Showing %1 of the %2 values of %3; (other) holds the rest.</source>
      <translation>Angezeigt werden %1 der %2 Werte von %3; (Sonstige) enthält den Rest.</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Sum of %1</source>
      <translation>Summe von %1</translation>
    </message>
    <message>
      <source>That makes %1 periods, and this kind of chart takes up to %2.</source>
      <translation>Das ergibt %1 Zeiträume; diese Diagrammart erlaubt höchstens %2.</translation>
    </message>
    <message>
      <source>The data covers only part of the first or last period.</source>
      <translation>Die Daten decken den ersten oder letzten Zeitraum nur teilweise ab.</translation>
    </message>
    <message>
      <source>The values are too large to chart.</source>
      <translation>Die Werte sind zu groß für ein Diagramm.</translation>
    </message>
    <message>
      <source>These columns do not suit this kind of chart.</source>
      <translation>Diese Spalten passen nicht zu dieser Diagrammart.</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points, keeping the peaks and troughs.</source>
      <translation>Auf %1 von %2 Punkten ausgedünnt; Hoch- und Tiefpunkte bleiben erhalten.</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points: a sample, and the outlying ones.</source>
      <translation>Auf %1 von %2 Punkten ausgedünnt: eine Stichprobe und die Ausreißer.</translation>
    </message>
    <message>
      <source>This chart needs more memory than there is.</source>
      <translation>Dieses Diagramm braucht mehr Arbeitsspeicher, als verfügbar ist.</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>Woche</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Jahr</translation>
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
      <source>Export</source>
      <translation>Exportieren</translation>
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
    <name>assay::CheckList</name>
    <message>
      <source>Failed the self-test</source>
      <translation>Selbsttest nicht bestanden</translation>
    </message>
    <message>
      <source>In force</source>
      <translation>In Kraft</translation>
    </message>
    <message>
      <source>Passed the self-test</source>
      <translation>Selbsttest bestanden</translation>
    </message>
    <message>
      <source>Weaker than usual</source>
      <translation>Schwächer als üblich</translation>
    </message>
  </context>
  <context>
    <name>assay::ChipBar</name>
    <message>
      <source>Clear all</source>
      <translation>Alle entfernen</translation>
    </message>
    <message>
      <source>Filters and sorting</source>
      <translation>Filter und Sortierung</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Changes</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <source>JavaScript code</source>
      <translation>JavaScript-Code</translation>
    </message>
    <message>
      <source>Python code</source>
      <translation>Python-Code</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>SQL-Abfrage</translation>
    </message>
    <message>
      <source>Shell command</source>
      <translation>Shell-Befehl</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>Um den Editor zu verlassen, drücken Sie Esc und dann Tab.</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnChooser</name>
    <message>
      <source>Choose columns</source>
      <translation>Spalten wählen</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ausführen</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnHeader</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Vor Claude verborgen</translation>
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
      <source>First steps</source>
      <translation>Erste Schritte</translation>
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
    <name>assay::ContainerPanel</name>
    <message>
      <source>A conversation can run its code in a container that has no network. Choose that on the conversation's badge.</source>
      <translation>Eine Unterhaltung kann ihren Code in einem Container ohne Netzwerk ausführen. Wählen Sie das auf der Plakette der Unterhaltung.</translation>
    </message>
    <message>
      <source>Assay never downloads an image by itself. Building one downloads Debian and the packages, and needs about 1.5 GB of disk.</source>
      <translation>Assay lädt nie von sich aus ein Image herunter. Beim Erstellen werden Debian und die Pakete heruntergeladen; das braucht etwa 1,5 GB Speicherplatz.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Build image</source>
      <translation>Image erstellen</translation>
    </message>
    <message>
      <source>Building the image…</source>
      <translation>Image wird erstellt…</translation>
    </message>
    <message>
      <source>Building: %1</source>
      <translation>Wird erstellt: %1</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Engine</translation>
    </message>
    <message>
      <source>Engine options</source>
      <translation>Engine-Optionen</translation>
    </message>
    <message>
      <source>Found %1 at %2.</source>
      <translation>%1 unter %2 gefunden.</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>Image</translation>
    </message>
    <message>
      <source>Seldom needed. For example: %1</source>
      <translation>Selten nötig. Zum Beispiel: %1</translation>
    </message>
    <message>
      <source>Starting a container…</source>
      <translation>Container wird gestartet…</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Testen</translation>
    </message>
    <message>
      <source>The container works.</source>
      <translation>Der Container funktioniert.</translation>
    </message>
    <message>
      <source>This engine sets no cap on memory, so only measuring limits it.</source>
      <translation>Diese Engine setzt keine Grenze für den Arbeitsspeicher, daher wird er nur durch Messen begrenzt.</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>Der Name einer Unterhaltung darf nicht leer sein.</translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>Stellen Sie die Frage erneut.</translation>
    </message>
    <message>
      <source>Filter it first, or choose a larger profile.</source>
      <translation>Filtern Sie sie zuerst, oder wählen Sie ein größeres Profil.</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>Falls es Daten sind, speichern Sie sie als Datei, und fügen Sie diese hinzu.</translation>
    </message>
    <message>
      <source>Remove it, or attach it again.</source>
      <translation>Entfernen Sie sie oder hängen Sie sie erneut an.</translation>
    </message>
    <message>
      <source>Run it again from its card, or show the table in a new step.</source>
      <translation>Führen Sie ihn über seine Karte erneut aus, oder zeigen Sie die Tabelle in einem neuen Schritt an.</translation>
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
      <source>The view was attached before the privacy settings were tightened.</source>
      <translation>Die Ansicht wurde angehängt, bevor die Datenschutzeinstellungen verschärft wurden.</translation>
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
      <source>This answer was begun before the privacy settings were tightened.</source>
      <translation>Diese Antwort wurde begonnen, bevor die Datenschutzeinstellungen verschärft wurden.</translation>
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
      <source>This step wrote to the persistent workspace, and would do so again.</source>
      <translation>Dieser Schritt hat in den dauerhaften Arbeitsordner geschrieben und würde es erneut tun.</translation>
    </message>
    <message>
      <source>This table could not be written out for the grid. The %1 profile allows %2 for that.</source>
      <translation>Diese Tabelle konnte nicht für das Raster ausgegeben werden. Das Profil „%1“ erlaubt dafür %2.</translation>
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
    <name>assay::CustomProfileEditor</name>
    <message>
      <source>A folder’s path</source>
      <translation>Pfad eines Ordners</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>Erlaubte Domains</translation>
    </message>
    <message>
      <source>At once, counting Python itself</source>
      <translation>Gleichzeitig, Python selbst mitgezählt</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>Durchsuchen…</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Code can read all that is in them, and what it prints goes to Claude.</source>
      <translation>Code kann alles darin lesen, und was er ausgibt, geht an Claude.</translation>
    </message>
    <message>
      <source>Code can send your data to these domains.</source>
      <translation>Code kann Ihre Daten an diese Domains senden.</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Festplatte</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Zusätzliche Ordner</translation>
    </message>
    <message>
      <source>Give its whole path.</source>
      <translation>Geben Sie den vollständigen Pfad an.</translation>
    </message>
    <message>
      <source>MB for code and its variables</source>
      <translation>MB für Code und seine Variablen</translation>
    </message>
    <message>
      <source>MB in the workspace</source>
      <translation>MB im Arbeitsordner</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Arbeitsspeicher</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>Unbegrenzt</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Prozesse</translation>
    </message>
    <message>
      <source>Seconds for each step</source>
      <translation>Sekunden pro Schritt</translation>
    </message>
    <message>
      <source>Seconds of processor time for each step</source>
      <translation>Sekunden Prozessorzeit pro Schritt</translation>
    </message>
    <message>
      <source>There is no folder at %1.</source>
      <translation>Unter %1 gibt es keinen Ordner.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>To use this profile, choose Custom on a conversation’s badge. A change restarts Python in the conversations that use it.</source>
      <translation>Um dieses Profil zu nutzen, wählen Sie „Eigenes“ auf der Plakette einer Unterhaltung. Eine Änderung startet Python in den Unterhaltungen neu, die es nutzen.</translation>
    </message>
    <message>
      <source>With none, code stays offline.</source>
      <translation>Ohne Eintrag bleibt Code offline.</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileList</name>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <source>The list is full. It holds %1 entries.</source>
      <translation>Die Liste ist voll. Sie fasst %1 Einträge.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Press Enter to read a cell in full, and the menu key to sort or filter its column.</source>
      <translation>Drücken Sie die Eingabetaste, um eine Zelle ganz zu lesen, und die Menütaste, um ihre Spalte zu sortieren oder zu filtern.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation>%1 konnte nicht gelesen werden</translation>
    </message>
    <message>
      <source>Back to the conversation</source>
      <translation>Zurück zur Unterhaltung</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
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
      <source>Fill the window</source>
      <translation>Fenster ausfüllen</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>Noch keine Daten</translation>
    </message>
    <message>
      <source>Open a project first, to keep the table in.</source>
      <translation>Öffnen Sie zuerst ein Projekt, in dem die Tabelle gespeichert wird.</translation>
    </message>
    <message>
      <source>Profiling the columns… %L1%</source>
      <translation>Spaltenprofile werden erstellt… %L1 %</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 wird gelesen…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>The result of “%1”.</source>
      <translation>Das Ergebnis von „%1“.</translation>
    </message>
    <message>
      <source>The variable %1, as it was when you opened it.</source>
      <translation>Die Variable %1 zum Zeitpunkt des Öffnens.</translation>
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
      <source>The data service stopped while writing %1. %2</source>
      <translation>Der Datendienst wurde beim Schreiben von %1 beendet. %2</translation>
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
    <name>assay::DocumentView</name>
    <message>
      <source>From here on, the preview shows only code. Other parts: %L1.</source>
      <translation>Ab hier zeigt die Vorschau nur Code. Weitere Teile: %L1.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>The preview ends here. Parts that follow: %L1.</source>
      <translation>Die Vorschau endet hier. Folgende Teile: %L1.</translation>
    </message>
  </context>
  <context>
    <name>assay::Download</name>
    <message>
      <source>Another download is running.</source>
      <translation>Ein anderer Download läuft.</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>Warten Sie darauf oder brechen Sie sie ab.</translation>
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
    <name>assay::ExportDialog</name>
    <message>
      <source>A summary, a sheet for each table and chart, and the method.</source>
      <translation>Eine Zusammenfassung, ein Blatt für jede Tabelle und jedes Diagramm sowie die Methode.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Data that it includes</source>
      <translation>Enthaltene Daten</translation>
    </message>
    <message>
      <source>Encrypt with a passphrase</source>
      <translation>Mit Passphrase verschlüsseln</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Include hidden columns</source>
      <translation>Verborgene Spalten einschließen</translation>
    </message>
    <message>
      <source>Include the code</source>
      <translation>Code einschließen</translation>
    </message>
    <message>
      <source>Include the data</source>
      <translation>Daten einschließen</translation>
    </message>
    <message>
      <source>Jupyter notebook</source>
      <translation>Jupyter-Notebook</translation>
    </message>
    <message>
      <source>Keep it brief</source>
      <translation>Kurzfassung</translation>
    </message>
    <message>
      <source>Numbered pages, with a list of the traced figures.</source>
      <translation>Nummerierte Seiten mit einer Liste der zurückverfolgten Zahlen.</translation>
    </message>
    <message>
      <source>One file for any browser. A click on a figure shows its receipt, also offline.</source>
      <translation>Eine Datei für jeden Browser. Ein Klick auf eine Zahl zeigt ihren Beleg, auch offline.</translation>
    </message>
    <message>
      <source>Only the text, charts and short tables.</source>
      <translation>Nur Text, Diagramme und kurze Tabellen.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Passphrase</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>Vorschau wird vorbereitet…</translation>
    </message>
    <message>
      <source>Python script</source>
      <translation>Python-Skript</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Rezept</translation>
    </message>
    <message>
      <source>Runs again without Claude: on next month's files, or to check each figure.</source>
      <translation>Läuft erneut ohne Claude: mit den Dateien des nächsten Monats oder um jede Zahl zu prüfen.</translation>
    </message>
    <message>
      <source>Runs without Assay, from a zip file of the data that is saved beside it.</source>
      <translation>Läuft ohne Assay, mit einer ZIP-Datei der Daten, die daneben gespeichert wird.</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>Gespeichert als %1.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <source>The name must end in .%1.</source>
      <translation>Der Name muss auf .%1 enden.</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>The two passphrases differ.</source>
      <translation>Die beiden Passphrasen sind verschieden.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Webseite</translation>
    </message>
  </context>
  <context>
    <name>assay::Fetcher</name>
    <message>
      <source>Cancelled. Nothing was installed.</source>
      <translation>Abgebrochen. Es wurde nichts installiert.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileActions</name>
    <message>
      <source>%1 is not available, so nothing was copied.</source>
      <translation>%1 ist nicht verfügbar, daher wurde nichts kopiert.</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>Als Tabelle hinzufügen</translation>
    </message>
    <message>
      <source>Add with all columns hidden?</source>
      <translation>Hinzufügen und alle Spalten verbergen?</translation>
    </message>
    <message>
      <source>At most %1 can be dragged out at once.</source>
      <translation>Höchstens %1 lassen sich auf einmal herausziehen.</translation>
    </message>
    <message>
      <source>Choose the persistent workspace</source>
      <translation>Dauerhaften Arbeitsordner wählen</translation>
    </message>
    <message>
      <source>Columns are hidden in this project. Code reads a workspace's files whole, so Claude can see any hidden values that they hold.</source>
      <translation>In diesem Projekt sind Spalten verborgen. Code liest die Dateien eines Arbeitsordners vollständig, daher kann Claude alle verborgenen Werte darin sehen.</translation>
    </message>
    <message>
      <source>Copy in</source>
      <translation>Hineinkopieren</translation>
    </message>
    <message>
      <source>Copy into %1</source>
      <translation>Kopieren nach: %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message numerus="yes">
      <source>Delete %Ln item(s)?</source>
      <translation>
        <numerusform>%Ln Element löschen?</numerusform>
        <numerusform>%Ln Elemente löschen?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete all</source>
      <translation>Alles löschen</translation>
    </message>
    <message>
      <source>Everything in this folder goes to the trash, whoever put it there. The folder and the tables stay.</source>
      <translation>Alles in diesem Ordner kommt in den Papierkorb, egal, wer es dort abgelegt hat. Der Ordner und die Tabellen bleiben.</translation>
    </message>
    <message>
      <source>Everything in this folder is deleted for good, whoever put it there. This cannot be undone.</source>
      <translation>Alles in diesem Ordner wird endgültig gelöscht, egal, wer es dort abgelegt hat. Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>Files of the persistent workspace go to the trash. Those of the temporary one are deleted for good.</source>
      <translation>Dateien des dauerhaften Arbeitsordners kommen in den Papierkorb. Die des temporären werden endgültig gelöscht.</translation>
    </message>
    <message>
      <source>Its files are deleted for good, and Python forgets its variables. The conversation and the tables stay.</source>
      <translation>Seine Dateien werden endgültig gelöscht, und Python vergisst seine Variablen. Die Unterhaltung und die Tabellen bleiben.</translation>
    </message>
    <message>
      <source>Let code read these files?</source>
      <translation>Code diese Dateien lesen lassen?</translation>
    </message>
    <message>
      <source>Move all to the trash</source>
      <translation>Alles in den Papierkorb</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>Es konnte kein Dateimanager geöffnet werden.</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Reset the persistent workspace?</source>
      <translation>Dauerhaften Arbeitsordner zurücksetzen?</translation>
    </message>
    <message>
      <source>Reset the temporary workspace?</source>
      <translation>Temporären Arbeitsordner zurücksetzen?</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>Kopie speichern</translation>
    </message>
    <message>
      <source>Save a copy instead.</source>
      <translation>Speichern Sie stattdessen eine Kopie.</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>Gespeichert als %1.</translation>
    </message>
    <message numerus="yes">
      <source>The copy is complete, except for %Ln link(s) or special file(s).</source>
      <translation>
        <numerusform>Die Kopie ist vollständig, bis auf %Ln Verknüpfung oder Spezialdatei.</numerusform>
        <numerusform>Die Kopie ist vollständig, bis auf %Ln Verknüpfungen oder Spezialdateien.</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>Der Ordner ist %1.</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>This goes to the trash.</source>
      <translation>Dies kommt in den Papierkorb.</translation>
    </message>
    <message>
      <source>This workspace is withheld from code, so the table's columns start out hidden from Claude. You can show them from their menus in the grid.</source>
      <translation>Dieser Arbeitsordner ist für Code gesperrt, daher sind die Spalten der Tabelle zunächst vor Claude verborgen. Sie können sie über ihre Menüs im Raster sichtbar machen.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileCopier</name>
    <message>
      <source>Copying %1… %2</source>
      <translation>%1 wird kopiert… %2</translation>
    </message>
    <message numerus="yes">
      <source>Copying %1… %2, and %Ln more</source>
      <translation>
        <numerusform>%1 wird kopiert… %2, danach noch %Ln</numerusform>
        <numerusform>%1 wird kopiert… %2, danach noch %Ln</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileGroupBanner</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>One table</source>
      <translation>Eine Tabelle</translation>
    </message>
    <message>
      <source>Separate tables</source>
      <translation>Getrennte Tabellen</translation>
    </message>
    <message>
      <source>The %1 files in this folder have different columns: %2. How should they be added?</source>
      <translation>Die %1 Dateien in diesem Ordner haben unterschiedliche Spalten: %2. Wie sollen sie hinzugefügt werden?</translation>
    </message>
    <message>
      <source>These %1 files look alike: %2. How should they be added?</source>
      <translation>Diese %1 Dateien ähneln sich: %2. Wie sollen sie hinzugefügt werden?</translation>
    </message>
  </context>
  <context>
    <name>assay::FilePreview</name>
    <message>
      <source>No preview</source>
      <translation>Keine Vorschau</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Start of the file</source>
      <translation>Anfang der Datei</translation>
    </message>
    <message>
      <source>The first rows are shown.</source>
      <translation>Die ersten Zeilen werden angezeigt.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileTree</name>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>The folder is not available.</source>
      <translation>Der Ordner ist nicht verfügbar.</translation>
    </message>
  </context>
  <context>
    <name>assay::FilesTab</name>
    <message>
      <source>%1 is no longer in the workspace, or is not listed.</source>
      <translation>%1 ist nicht mehr im Arbeitsordner oder wird nicht aufgeführt.</translation>
    </message>
    <message>
      <source>%1 is not available, so code runs without it. Connect or mount its drive, or choose another folder.</source>
      <translation>%1 ist nicht verfügbar, daher läuft Code ohne diesen Ordner. Verbinden Sie sein Laufwerk oder binden Sie es ein, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>%1 is slow to answer. If it is a network folder, check the connection.</source>
      <translation>%1 antwortet nur langsam. Falls es ein Netzwerkordner ist, prüfen Sie die Verbindung.</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>Als Tabelle hinzufügen</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
      <source>Allow</source>
      <translation>Erlauben</translation>
    </message>
    <message>
      <source>Code can write</source>
      <translation>Code kann schreiben</translation>
    </message>
    <message>
      <source>Columns are hidden, and the persistent workspace may hold their values. Code cannot read it until you allow that.</source>
      <translation>Spalten sind verborgen, und der dauerhafte Arbeitsordner könnte ihre Werte enthalten. Code kann ihn erst lesen, wenn Sie es erlauben.</translation>
    </message>
    <message>
      <source>Delete for good…</source>
      <translation>Endgültig löschen…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Into %1</source>
      <translation>Ziel: %1</translation>
    </message>
    <message>
      <source>More for this file</source>
      <translation>Mehr zu dieser Datei</translation>
    </message>
    <message>
      <source>Not available</source>
      <translation>Nicht verfügbar</translation>
    </message>
    <message>
      <source>Read-only to code</source>
      <translation>Für Code schreibgeschützt</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>Kopie speichern…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>Ordner anzeigen</translation>
    </message>
    <message>
      <source>What you drag is copied first. Hold the button until that is done, or save a copy.</source>
      <translation>Was Sie ziehen, wird zuerst kopiert. Halten Sie die Maustaste so lange gedrückt, oder speichern Sie eine Kopie.</translation>
    </message>
    <message>
      <source>Withheld from code</source>
      <translation>Für Code gesperrt</translation>
    </message>
  </context>
  <context>
    <name>assay::FilterEditor</name>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Case and spaces count.</source>
      <translation>Groß-/Kleinschreibung und Leerzeichen zählen.</translation>
    </message>
    <message>
      <source>Case is ignored.</source>
      <translation>Groß-/Kleinschreibung wird ignoriert.</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Bedingung</translation>
    </message>
    <message>
      <source>End value</source>
      <translation>Endwert</translation>
    </message>
    <message>
      <source>Enter a date, such as %1.</source>
      <translation>Geben Sie ein Datum ein, etwa %1.</translation>
    </message>
    <message>
      <source>Enter a day or a moment, such as %1.</source>
      <translation>Geben Sie einen Tag oder einen Zeitpunkt ein, etwa %1.</translation>
    </message>
    <message>
      <source>Enter a number, such as %1.</source>
      <translation>Geben Sie eine Zahl ein, etwa %1.</translation>
    </message>
    <message>
      <source>Enter a time, such as %1.</source>
      <translation>Geben Sie eine Uhrzeit ein, etwa %1.</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>Zeilen filtern</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>enthält</translation>
    </message>
    <message>
      <source>does not contain</source>
      <translation>enthält nicht</translation>
    </message>
    <message>
      <source>ends with</source>
      <translation>endet mit</translation>
    </message>
    <message>
      <source>is</source>
      <translation>ist</translation>
    </message>
    <message>
      <source>is after</source>
      <translation>liegt nach</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>ist mindestens</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>ist höchstens</translation>
    </message>
    <message>
      <source>is before</source>
      <translation>liegt vor</translation>
    </message>
    <message>
      <source>is between</source>
      <translation>liegt zwischen</translation>
    </message>
    <message>
      <source>is between, without the end</source>
      <translation>liegt zwischen (ohne Endwert)</translation>
    </message>
    <message>
      <source>is false</source>
      <translation>ist falsch</translation>
    </message>
    <message>
      <source>is less than</source>
      <translation>ist kleiner als</translation>
    </message>
    <message>
      <source>is missing</source>
      <translation>fehlt</translation>
    </message>
    <message>
      <source>is more than</source>
      <translation>ist größer als</translation>
    </message>
    <message>
      <source>is not</source>
      <translation>ist nicht</translation>
    </message>
    <message>
      <source>is not after</source>
      <translation>liegt nicht nach</translation>
    </message>
    <message>
      <source>is not before</source>
      <translation>liegt nicht vor dem Zeitpunkt</translation>
    </message>
    <message>
      <source>is not missing</source>
      <translation>fehlt nicht</translation>
    </message>
    <message>
      <source>is true</source>
      <translation>ist wahr</translation>
    </message>
    <message>
      <source>occurs more than once</source>
      <translation>kommt mehrfach vor</translation>
    </message>
    <message>
      <source>starts with</source>
      <translation>beginnt mit</translation>
    </message>
  </context>
  <context>
    <name>assay::GridFooter</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
      <source>%n to check</source>
      <translation>
        <numerusform>%n zu prüfen</numerusform>
        <numerusform>%n zu prüfen</numerusform>
      </translation>
    </message>
    <message>
      <source>Count %1</source>
      <translation>Anzahl %1</translation>
    </message>
    <message>
      <source>Count %1 · Sum %2 · Mean %3</source>
      <translation>Anzahl %1 · Summe %2 · Mittelwert %3</translation>
    </message>
    <message>
      <source>Filtering…</source>
      <translation>Wird gefiltert…</translation>
    </message>
    <message>
      <source>Sorting…</source>
      <translation>Wird sortiert…</translation>
    </message>
    <message>
      <source>The others are marked in their columns’ headers.</source>
      <translation>Die übrigen sind in den Spaltenköpfen markiert.</translation>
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
    <name>assay::ImportBanners</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Importoptionen…</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>Ausgesonderte Zeilen</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Aktualisieren</translation>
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
      <source>Some of the original files have moved or are gone. This is the stored copy.</source>
      <translation>Einige Originaldateien wurden verschoben oder sind nicht mehr vorhanden. Dies ist die gespeicherte Kopie.</translation>
    </message>
    <message>
      <source>The comma marks decimals</source>
      <translation>Komma als Dezimalzeichen</translation>
    </message>
    <message>
      <source>The day comes first</source>
      <translation>Der Tag steht zuerst</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>Die Datei hat sich seit dem Einlesen geändert.</translation>
    </message>
    <message>
      <source>The files have changed since they were read.</source>
      <translation>Die Dateien wurden seit dem Lesen geändert.</translation>
    </message>
    <message>
      <source>The month comes first</source>
      <translation>Der Monat steht zuerst</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>Die Originaldatei wurde verschoben oder gelöscht. Dies ist die gespeicherte Kopie.</translation>
    </message>
    <message>
      <source>The point marks decimals</source>
      <translation>Punkt als Dezimalzeichen</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportOptionsDialog</name>
    <message>
      <source>%1 · This is the start of the file. Later rows may still change a type.</source>
      <translation>%1 · Dies ist der Anfang der Datei. Spätere Zeilen können einen Typ noch ändern.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln Spalte</numerusform>
        <numerusform>%Ln Spalten</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Import options for %1</source>
      <translation>Importoptionen für %1</translation>
    </message>
    <message>
      <source>Reset to guesses</source>
      <translation>Auf Vermutungen zurücksetzen</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportProgressView</name>
    <message>
      <source>%1 could not be read</source>
      <translation>%1 konnte nicht gelesen werden</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Importoptionen…</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>Fortschritt des Imports</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 wird gelesen…</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportQueue</name>
    <message>
      <source>Reading… %1%</source>
      <translation>Lesen… %1 %</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>Lesen… %1 %, noch %2</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallCall</name>
    <message>
      <source>Claude's requests for packages are turned off in Settings.</source>
      <translation>Claudes Bitten um Pakete sind in den Einstellungen abgeschaltet.</translation>
    </message>
    <message>
      <source>Nobody can approve an install on the command line.</source>
      <translation>Auf der Befehlszeile kann niemand eine Installation genehmigen.</translation>
    </message>
    <message>
      <source>To allow it, add: %1</source>
      <translation>Um sie zu erlauben, ergänzen Sie: %1</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallForm</name>
    <message>
      <source>A name, or name==version</source>
      <translation>Ein Name oder Name==Version</translation>
    </message>
    <message>
      <source>Already installed.</source>
      <translation>Schon installiert.</translation>
    </message>
    <message>
      <source>Installed: %1.</source>
      <translation>Installiert: %1.</translation>
    </message>
    <message>
      <source>Packages to install</source>
      <translation>Zu installierende Pakete</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallOffer</name>
    <message>
      <source>Install and run again</source>
      <translation>Installieren und erneut ausführen</translation>
    </message>
    <message>
      <source>This step needs a package that is not installed. The name is a guess from the import, so check it first.</source>
      <translation>Dieser Schritt braucht ein Paket, das nicht installiert ist. Der Name ist aus dem Import geraten, prüfen Sie ihn also zuerst.</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallRow</name>
    <message>
      <source>Check the spelling: anyone can publish a package. Its dependencies come with it, and run only in the sandbox.</source>
      <translation>Prüfen Sie die Schreibweise: Jeder kann ein Paket veröffentlichen. Seine Abhängigkeiten kommen mit und laufen nur in der Sandbox.</translation>
    </message>
    <message>
      <source>Claude asked to install packages</source>
      <translation>Claude bat um die Installation von Paketen</translation>
    </message>
    <message>
      <source>Claude asks to install packages</source>
      <translation>Claude bittet um die Installation von Paketen</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Claudes Grund: %1</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Abgelehnt</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>Installiert</translation>
    </message>
    <message>
      <source>Not installed</source>
      <translation>Nicht installiert</translation>
    </message>
  </context>
  <context>
    <name>assay::InteractiveChart</name>
    <message>
      <source>CSV file (*.csv)</source>
      <translation>CSV-Datei (*.csv)</translation>
    </message>
    <message>
      <source>Copy data</source>
      <translation>Daten kopieren</translation>
    </message>
    <message>
      <source>Copy or save chart</source>
      <translation>Diagramm kopieren oder speichern</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>Bild kopieren</translation>
    </message>
    <message>
      <source>Edit titles</source>
      <translation>Titel bearbeiten</translation>
    </message>
    <message>
      <source>Nothing was saved. End the file's name in .png, .svg or .csv.</source>
      <translation>Es wurde nichts gespeichert. Der Dateiname muss auf .png, .svg oder .csv enden.</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
      <source>Reset zoom</source>
      <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>SVG-Bild (*.svg)</translation>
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
      <source>Save data as CSV…</source>
      <translation>Daten als CSV speichern…</translation>
    </message>
    <message>
      <source>There are no rows to draw.</source>
      <translation>Es gibt keine Zeilen zum Darstellen.</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom in, or drag across the chart</source>
      <translation>Vergrößern, oder über das Diagramm ziehen</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>Diagramm</translation>
    </message>
  </context>
  <context>
    <name>assay::IsolationTrial</name>
    <message>
      <source>A systemd scope backs up the limits.</source>
      <translation>Ein systemd-Scope sichert die Limits ab.</translation>
    </message>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay konnte seinen eigenen lokalen Port nicht erreichen: %1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not, even through the proxy.</source>
      <translation>Assay hat seinen eigenen lokalen Port erreicht, Code aber nicht, auch nicht über den Proxy.</translation>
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
      <source>Code read an extra folder, but could not write to it.</source>
      <translation>Code hat einen zusätzlichen Ordner gelesen, konnte aber nicht hineinschreiben.</translation>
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
      <source>Code wrote to an extra folder.</source>
      <translation>Code hat in einen zusätzlichen Ordner geschrieben.</translation>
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
      <source>The attempt failed even where it is allowed.</source>
      <translation>Der Versuch schlug auch dort fehl, wo er erlaubt ist.</translation>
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
    <message>
      <source>This step did not finish. The next one first rebuilds the variables of earlier steps.</source>
      <translation>Dieser Schritt wurde nicht abgeschlossen. Der nächste stellt zuerst die Variablen früherer Schritte wieder her.</translation>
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
    <name>assay::LimitTrial</name>
    <message numerus="yes">
      <source>%n process(es)</source>
      <translation>
        <numerusform>%n Prozess</numerusform>
        <numerusform>%n Prozesse</numerusform>
      </translation>
    </message>
    <message>
      <source>Code started a thread, but could not start a process.</source>
      <translation>Code hat einen Thread gestartet, konnte aber keinen Prozess starten.</translation>
    </message>
    <message>
      <source>Code that went past %1 was stopped.</source>
      <translation>Code, der %1 überschritt, wurde gestoppt.</translation>
    </message>
    <message>
      <source>Code went past a limit of %1 and was not stopped.</source>
      <translation>Code hat ein Limit von %1 überschritten und wurde nicht gestoppt.</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>Der Versuch schlug auch dort fehl, wo er erlaubt ist.</translation>
    </message>
    <message>
      <source>The limit was lowered from %1 for this test.</source>
      <translation>Das Limit wurde für diesen Test von %1 herabgesetzt.</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>Über &amp;Assay</translation>
    </message>
    <message>
      <source>&amp;Audit log…</source>
      <translation>Pr&amp;üfprotokoll…</translation>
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
      <source>&amp;Import options…</source>
      <translation>&amp;Importoptionen…</translation>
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
      <source>&amp;Table</source>
      <translation>&amp;Tabelle</translation>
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
      <source>&amp;What was sent…</source>
      <translation>&amp;Was gesendet wurde…</translation>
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
      <source>Background commands end.</source>
      <translation>Hintergrundbefehle werden beendet.</translation>
    </message>
    <message>
      <source>Claude needs your approval</source>
      <translation>Claude braucht Ihre Genehmigung</translation>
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
      <source>Data fills the &amp;window</source>
      <translation>Daten im ganzen &amp;Fenster</translation>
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
      <source>F&amp;iles</source>
      <translation>&amp;Dateien</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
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
      <source>Open &amp;folder as one table…</source>
      <translation>&amp;Ordner als eine Tabelle öffnen…</translation>
    </message>
    <message>
      <source>Paste as ta&amp;ble</source>
      <translation>Als &amp;Tabelle einfügen</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Quit Assay?</source>
      <translation>Assay beenden?</translation>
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
      <source>Se&amp;curity</source>
      <translation>Si&amp;cherheit</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Sicherheit</translation>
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
      <source>Variables</source>
      <translation>Variablen</translation>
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
    <name>assay::OngoingWork</name>
    <message numerus="yes">
      <source>%n in the background</source>
      <translation>
        <numerusform>%n im Hintergrund</numerusform>
        <numerusform>%n im Hintergrund</numerusform>
      </translation>
    </message>
    <message>
      <source>Show the plan: %1</source>
      <translation>Plan anzeigen: %1</translation>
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
    <name>assay::OptionField</name>
    <message>
      <source>Auto</source>
      <translation>Auto</translation>
    </message>
    <message>
      <source>Auto (%1)</source>
      <translation>Auto (%1)</translation>
    </message>
  </context>
  <context>
    <name>assay::OptionsForm</name>
    <message>
      <source>Another character</source>
      <translation>Anderes Zeichen</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Datumsangaben</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>Footer rows</source>
      <translation>Fußzeilen</translation>
    </message>
    <message>
      <source>Header rows</source>
      <translation>Kopfzeilen</translation>
    </message>
    <message>
      <source>Inner quotes</source>
      <translation>Innere Anführungszeichen</translation>
    </message>
    <message>
      <source>Its type</source>
      <translation>Spaltentyp</translation>
    </message>
    <message>
      <source>Keep other columns as text</source>
      <translation>Übrige Spalten als Text beibehalten</translation>
    </message>
    <message>
      <source>Lines to skip</source>
      <translation>Zeilen überspringen</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Fehlende Werte</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>Zahlen</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>Anführungszeichen</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Trennzeichen</translation>
    </message>
    <message>
      <source>Sheet or table</source>
      <translation>Blatt oder Tabelle</translation>
    </message>
    <message>
      <source>Such as %1</source>
      <translation>Etwa %1</translation>
    </message>
    <message>
      <source>These markers</source>
      <translation>Diese Kennzeichen</translation>
    </message>
    <message>
      <source>Type the character</source>
      <translation>Zeichen eingeben</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsideHosts</name>
    <message>
      <source>Add token</source>
      <translation>Token hinzufügen</translation>
    </message>
    <message>
      <source>Enter a token for %1</source>
      <translation>Token für %1 eingeben</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Host, such as git.example.com</source>
      <translation>Host, etwa git.example.com</translation>
    </message>
    <message>
      <source>No hosts are listed.</source>
      <translation>Es sind keine Hosts eingetragen.</translation>
    </message>
    <message>
      <source>No keychain could be used, so the token is kept only until Assay closes.</source>
      <translation>Es konnte kein Schlüsselbund verwendet werden, daher bleibt das Token nur erhalten, bis Assay beendet wird.</translation>
    </message>
    <message>
      <source>No token</source>
      <translation>Kein Token</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <source>Replace token</source>
      <translation>Token ersetzen</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Token in the keychain</source>
      <translation>Token im Schlüsselbund</translation>
    </message>
    <message>
      <source>Token until Assay closes</source>
      <translation>Token bis zum Beenden von Assay</translation>
    </message>
    <message>
      <source>Token, if it needs one</source>
      <translation>Token, falls nötig</translation>
    </message>
    <message>
      <source>Waiting for the keychain…</source>
      <translation>Warten auf den Schlüsselbund…</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsidePage</name>
    <message>
      <source>A file or a git repository of up to %1 comes through a sandbox that sees none of your data. You approve the whole address each time.</source>
      <translation>Eine Datei oder ein git-Repository von bis zu %1 kommt über eine Sandbox, die keine Ihrer Daten sieht. Sie genehmigen jedes Mal die ganze Adresse.</translation>
    </message>
    <message>
      <source>Anthropic runs the searches, for $10 per thousand. You are not asked first, and a query can hold anything that Claude has seen.</source>
      <translation>Anthropic führt die Suchen aus, für 10 US-Dollar je tausend. Sie werden nicht um Genehmigung gefragt, und eine Suchanfrage kann alles enthalten, was Claude gesehen hat.</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>Downloads</translation>
    </message>
    <message>
      <source>Let Claude ask for downloads</source>
      <translation>Claude darf um Downloads bitten</translation>
    </message>
    <message>
      <source>Let Claude search the web</source>
      <translation>Claude darf im Web suchen</translation>
    </message>
    <message>
      <source>List a host that needs a token, is on a private network, or uses another port or plain http. A token goes only to its own host, and Claude never sees it.</source>
      <translation>Tragen Sie einen Host ein, der ein Token braucht, in einem privaten Netz liegt oder einen anderen Port oder unverschlüsseltes http nutzt. Ein Token geht nur an seinen eigenen Host, und Claude sieht es nie.</translation>
    </message>
    <message>
      <source>Own hosts</source>
      <translation>Eigene Hosts</translation>
    </message>
    <message>
      <source>Web</source>
      <translation>Web</translation>
    </message>
    <message>
      <source>Web search</source>
      <translation>Websuche</translation>
    </message>
  </context>
  <context>
    <name>assay::PackageLibrary</name>
    <message>
      <source>Another install is running.</source>
      <translation>Eine andere Installation läuft.</translation>
    </message>
    <message>
      <source>Choose another profile first.</source>
      <translation>Wählen Sie zuerst ein anderes Profil.</translation>
    </message>
    <message>
      <source>The Restricted profile never installs packages.</source>
      <translation>Das Profil „Begrenzt“ installiert nie Pakete.</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>Warten Sie darauf oder brechen Sie sie ab.</translation>
    </message>
  </context>
  <context>
    <name>assay::PackagesPage</name>
    <message>
      <source>Add a package</source>
      <translation>Paket hinzufügen</translation>
    </message>
    <message>
      <source>For another Python. Install it again.</source>
      <translation>Für ein anderes Python. Installieren Sie es erneut.</translation>
    </message>
    <message>
      <source>In this project</source>
      <translation>In diesem Projekt</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <source>It comes as a wheel from pip's package index, through a sandbox that sees none of your data.</source>
      <translation>Es kommt als Wheel aus dem Paketindex von pip, durch eine Sandbox, die keine Ihrer Daten sieht.</translation>
    </message>
    <message>
      <source>Let Claude ask to install packages</source>
      <translation>Claude darf um die Installation von Paketen bitten</translation>
    </message>
    <message>
      <source>Needed by another package</source>
      <translation>Von einem anderen Paket benötigt</translation>
    </message>
    <message>
      <source>No packages have been added.</source>
      <translation>Es wurden keine Pakete hinzugefügt.</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Python-Laufzeitumgebung</translation>
    </message>
    <message>
      <source>Python with pandas and the other built-in packages. A repair downloads them again.</source>
      <translation>Python mit pandas und den anderen eingebauten Paketen. Eine Reparatur lädt sie erneut.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <source>Removed %1. Code that has imported it keeps it until Python restarts.</source>
      <translation>%1 wurde entfernt. Code, der es importiert hat, behält es bis zum Neustart von Python.</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Anfragen</translation>
    </message>
    <message>
      <source>You approve the exact names each time.</source>
      <translation>Sie genehmigen jedes Mal die genauen Namen.</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Vor Claude verborgen</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>fehlt</translation>
    </message>
  </context>
  <context>
    <name>assay::PinButton</name>
    <message>
      <source>Pin</source>
      <translation>Anheften</translation>
    </message>
    <message>
      <source>Pin to the report</source>
      <translation>An den Bericht anheften</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Angeheftet</translation>
    </message>
    <message>
      <source>Remove from the report</source>
      <translation>Aus dem Bericht entfernen</translation>
    </message>
    <message>
      <source>Remove it there.</source>
      <translation>Entfernen Sie es dort.</translation>
    </message>
    <message>
      <source>You have edited this in the report.</source>
      <translation>Sie haben dies im Bericht bearbeitet.</translation>
    </message>
  </context>
  <context>
    <name>assay::PlanView</name>
    <message>
      <source>%1 of %2 done</source>
      <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Abgeschlossen</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>In Arbeit</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>Offen</translation>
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
    <name>assay::PreviewPages</name>
    <message>
      <source>In the file</source>
      <translation>In der Datei</translation>
    </message>
    <message>
      <source>No line was set aside.</source>
      <translation>Es wurde keine Zeile ausgesondert.</translation>
    </message>
    <message>
      <source>No rows to show</source>
      <translation>Keine Zeilen anzuzeigen</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>Hinweise</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Reading the first rows…</source>
      <translation>Die ersten Zeilen werden gelesen…</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>Ausgesondert</translation>
    </message>
    <message>
      <source>The file cannot be read with these options.</source>
      <translation>Die Datei kann mit diesen Optionen nicht gelesen werden.</translation>
    </message>
    <message>
      <source>There is nothing to point out.</source>
      <translation>Es gibt nichts anzumerken.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Ansichten</translation>
    </message>
  </context>
  <context>
    <name>assay::Privacy</name>
    <message>
      <source>Privacy settings cannot change while a conversation is at work.</source>
      <translation>Die Datenschutzeinstellungen können nicht geändert werden, solange eine Unterhaltung arbeitet.</translation>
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
      <source>Wait for it or stop it, then try again.</source>
      <translation>Warten Sie, oder stoppen Sie die Arbeit, und versuchen Sie es dann erneut.</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacyNotices</name>
    <message numerus="yes">
      <source>%n column(s) may be private: %1.</source>
      <translation>
        <numerusform>%n Spalte könnte vertraulich sein: %1.</numerusform>
        <numerusform>%n Spalten könnten vertraulich sein: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n hidden</source>
      <translation>
        <numerusform>%n verborgen</numerusform>
        <numerusform>%n verborgen</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns are hidden, so code cannot read some of the Custom profile's folders.</source>
      <translation>Spalten sind verborgen, daher kann Code einige Ordner des eigenen Profils nicht lesen.</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>Verstanden</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Vor Claude verbergen</translation>
    </message>
    <message>
      <source>Keep visible</source>
      <translation>Sichtbar lassen</translation>
    </message>
    <message>
      <source>Privacy: %1</source>
      <translation>Datenschutz: %1</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>Ansehen…</translation>
    </message>
    <message>
      <source>Schema only</source>
      <translation>Nur Schema</translation>
    </message>
    <message>
      <source>Send less…</source>
      <translation>Weniger senden…</translation>
    </message>
    <message>
      <source>Show the privacy settings</source>
      <translation>Datenschutzeinstellungen zeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacySection</name>
    <message>
      <source>%1: mounted</source>
      <translation>%1: eingebunden</translation>
    </message>
    <message>
      <source>%1: not mounted</source>
      <translation>%1: nicht eingebunden</translation>
    </message>
    <message>
      <source>%1: not mounted, because it overlaps this project</source>
      <translation>%1: nicht eingebunden, weil er sich mit diesem Projekt überschneidet</translation>
    </message>
    <message numerus="yes">
      <source>%n column(s) hidden from Claude</source>
      <translation>
        <numerusform>%n Spalte vor Claude verborgen</numerusform>
        <numerusform>%n Spalten vor Claude verborgen</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude writes code without seeing rows or results. You still see them all.</source>
      <translation>Claude schreibt Code, ohne Zeilen oder Ergebnisse zu sehen. Sie sehen weiterhin alles.</translation>
    </message>
    <message>
      <source>Hidden columns</source>
      <translation>Verborgene Spalten</translation>
    </message>
    <message>
      <source>Hidden from Claude</source>
      <translation>Vor Claude verborgen</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Verbergen</translation>
    </message>
    <message>
      <source>Hide %1 from Claude</source>
      <translation>%1 vor Claude verbergen</translation>
    </message>
    <message>
      <source>If one of the Custom profile's folders holds an original file, code can read the hidden columns there and print them for Claude.</source>
      <translation>Liegt in einem Ordner des eigenen Profils eine Originaldatei, kann Code dort die verborgenen Spalten lesen und für Claude ausgeben.</translation>
    </message>
    <message>
      <source>Let code read extra folders</source>
      <translation>Code darf zusätzliche Ordner lesen</translation>
    </message>
    <message>
      <source>Not hidden, and looks like %1</source>
      <translation>Nicht verborgen, enthält anscheinend %1</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>Datenschutz</translation>
    </message>
    <message>
      <source>Schema-only mode</source>
      <translation>Modus „Nur Schema“</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Zeigen</translation>
    </message>
    <message>
      <source>Show %1 to Claude</source>
      <translation>%1 für Claude sichtbar machen</translation>
    </message>
    <message>
      <source>The whole table is hidden</source>
      <translation>Die ganze Tabelle ist verborgen</translation>
    </message>
    <message>
      <source>They stay in the grid, but neither Claude nor any code can read them. Hide a column from its menu in the grid.</source>
      <translation>Sie bleiben im Raster, aber weder Claude noch Code kann sie lesen. Verbergen Sie eine Spalte über ihr Menü im Raster.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · inaktiv</translation>
    </message>
    <message>
      <source>%1 · self-test failed</source>
      <translation>%1 · Selbsttest fehlgeschlagen</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · startet…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1: %2, %3 Arbeitsspeicher</translation>
    </message>
    <message numerus="yes">
      <source>%n domain(s) allowed</source>
      <translation>
        <numerusform>%n Domain erlaubt</numerusform>
        <numerusform>%n Domains erlaubt</numerusform>
      </translation>
    </message>
    <message>
      <source>A change restarts Python and ends background commands. Earlier steps are rerun to rebuild their variables.</source>
      <translation>Eine Änderung startet Python neu und beendet Hintergrundbefehle. Frühere Schritte werden erneut ausgeführt, um ihre Variablen wiederherzustellen.</translation>
    </message>
    <message>
      <source>Inspect and test it</source>
      <translation>Ansehen und testen</translation>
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
      <source>The self-test failed, so do not rely on this sandbox.</source>
      <translation>Der Selbsttest ist fehlgeschlagen. Verlassen Sie sich nicht auf diese Sandbox.</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>Was zurzeit gilt</translation>
    </message>
    <message>
      <source>code offline</source>
      <translation>Code offline</translation>
    </message>
    <message>
      <source>reduced isolation</source>
      <translation>verringerte Isolation</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBars</name>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>Choose a bar with the arrow keys, and press Enter to show its rows.</source>
      <translation>Wählen Sie mit den Pfeiltasten einen Balken, und drücken Sie die Eingabetaste, um seine Zeilen anzuzeigen.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfilePanel</name>
    <message>
      <source>%1 · all rows</source>
      <translation>%1 · alle Zeilen</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>Close the profile</source>
      <translation>Profil schließen</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>Spaltenprofil</translation>
    </message>
    <message>
      <source>Distinct</source>
      <translation>Verschieden</translation>
    </message>
    <message>
      <source>Figures marked ≈ are estimates.</source>
      <translation>Mit ≈ markierte Zahlen sind Schätzungen.</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>Histogramm</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Mittelwert</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Fehlend</translation>
    </message>
    <message>
      <source>Most common</source>
      <translation>Am häufigsten</translation>
    </message>
    <message>
      <source>Show the rows</source>
      <translation>Zeilen anzeigen</translation>
    </message>
    <message>
      <source>Std. deviation</source>
      <translation>Standardabw.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <source>Working out the profile…</source>
      <translation>Profil wird berechnet…</translation>
    </message>
  </context>
  <context>
    <name>assay::ProgressLine</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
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
      <source>The folder is %1.</source>
      <translation>Der Ordner ist %1.</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>Die Nachrichten, Diagramme und Dateien von „%1“ kommen als gewöhnliche Dateien in den Papierkorb des Systems. Assay kann sie nicht wieder einlesen.</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with its tables, conversations and workspace files. The originals of its tables, and a folder that you chose, are left alone.</source>
      <translation>„%1“ kommt mit Tabellen, Unterhaltungen und den Dateien der Arbeitsordner in den Papierkorb des Systems. Die Originale der Tabellen und ein von Ihnen gewählter Ordner bleiben unberührt.</translation>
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
    <name>assay::RecipeDialog</name>
    <message>
      <source>%1 is an input of this run, so it is not replaced.</source>
      <translation>%1 ist eine Eingabe dieses Laufs und wird daher nicht ersetzt.</translation>
    </message>
    <message>
      <source>A recipe's code runs only when you choose Run: in a fresh sandbox, offline, and without Claude.</source>
      <translation>Der Code eines Rezepts läuft erst, wenn Sie „Ausführen“ wählen: in einer frischen Sandbox, offline und ohne Claude.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Enter its passphrase.</source>
      <translation>Geben Sie seine Passphrase ein.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <source>It is not clear which table %1 is for. Use “Choose a file…”.</source>
      <translation>Es ist nicht klar, zu welcher Tabelle %1 gehört. Verwenden Sie „Datei wählen…“.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Passphrase</translation>
    </message>
    <message>
      <source>Profile: %1</source>
      <translation>Profil: %1</translation>
    </message>
    <message>
      <source>Reading the recipe…</source>
      <translation>Rezept wird gelesen…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ausführen</translation>
    </message>
    <message>
      <source>Sandbox profile</source>
      <translation>Sandbox-Profil</translation>
    </message>
    <message>
      <source>Some columns do not fit. Choose what to use for them, and run it again.</source>
      <translation>Einige Spalten passen nicht. Wählen Sie, was dafür gelten soll, und führen Sie es erneut aus.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>The recipe lists these packages. Install them only if you trust them. They are kept until you close this window.</source>
      <translation>Das Rezept nennt diese Pakete. Installieren Sie sie nur, wenn Sie ihnen vertrauen. Sie bleiben, bis Sie dieses Fenster schließen.</translation>
    </message>
    <message>
      <source>This recipe is encrypted</source>
      <translation>Dieses Rezept ist verschlüsselt</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Entsperren</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>Versionen weichen vom Rezept ab: %1</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeInputs</name>
    <message>
      <source>Choose a file for %1</source>
      <translation>Datei für %1 wählen</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>Datei wählen…</translation>
    </message>
    <message>
      <source>Go on without it</source>
      <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
      <source>Leave it as it is</source>
      <translation>So lassen, wie sie ist</translation>
    </message>
    <message>
      <source>Needs a file like %1. Drop one here.</source>
      <translation>Braucht eine Datei wie %1. Legen Sie eine hier ab.</translation>
    </message>
    <message>
      <source>Needs a file. Drop one here.</source>
      <translation>Braucht eine Datei. Legen Sie eine hier ab.</translation>
    </message>
    <message>
      <source>Read it as %1</source>
      <translation>Als %1 lesen</translation>
    </message>
    <message>
      <source>The column to use for %1</source>
      <translation>Die Spalte, die für %1 gelten soll</translation>
    </message>
    <message>
      <source>The recipe's own data. Drop a file to use another.</source>
      <translation>Die eigenen Daten des Rezepts. Legen Sie eine Datei ab, um andere zu verwenden.</translation>
    </message>
  </context>
  <context>
    <name>assay::RecordsSection</name>
    <message numerus="yes">
      <source>%Ln entry(s) in this project</source>
      <translation>
        <numerusform>%Ln Eintrag in diesem Projekt</numerusform>
        <numerusform>%Ln Einträge in diesem Projekt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln Anfrage in dieser Unterhaltung</numerusform>
        <numerusform>%Ln Anfragen in dieser Unterhaltung</numerusform>
      </translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>Prüfprotokoll</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Aufzeichnungen</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>Was gesendet wurde</translation>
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
    <name>assay::ReportActions</name>
    <message>
      <source>Export the conversation…</source>
      <translation>Unterhaltung exportieren…</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>Rezept öffnen</translation>
    </message>
    <message>
      <source>Open a recipe…</source>
      <translation>Rezept öffnen…</translation>
    </message>
    <message>
      <source>Recipes</source>
      <translation>Rezepte</translation>
    </message>
    <message>
      <source>Report of pinned results…</source>
      <translation>Bericht aus angehefteten Ergebnissen…</translation>
    </message>
    <message>
      <source>Save as a recipe…</source>
      <translation>Als Rezept speichern…</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportDialog</name>
    <message>
      <source>Add text</source>
      <translation>Text hinzufügen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Überschrift</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Nach unten</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Nach oben</translation>
    </message>
    <message>
      <source>Parts of the report</source>
      <translation>Teile des Berichts</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>The report's title</source>
      <translation>Titel des Berichts</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Ohne Titel</translation>
    </message>
    <message>
      <source>Your own words, in Markdown</source>
      <translation>Ihre eigenen Worte, in Markdown</translation>
    </message>
  </context>
  <context>
    <name>assay::Rerun</name>
    <message>
      <source>It stopped at “%1”. %2</source>
      <translation>Es hielt bei „%1“ an. %2</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 wird gelesen…</translation>
    </message>
    <message>
      <source>Running step %1 of %2…</source>
      <translation>Schritt %1 von %2 läuft…</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Gestoppt.</translation>
    </message>
    <message>
      <source>The recipe has no table named “%1”.</source>
      <translation>Das Rezept hat keine Tabelle namens „%1“.</translation>
    </message>
    <message>
      <source>The table “%1” needs a file.</source>
      <translation>Die Tabelle „%1“ braucht eine Datei.</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>Die Tabellen sind: %1.</translation>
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
      <source>Open in grid</source>
      <translation>Im Raster öffnen</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>Ergebnistabelle</translation>
    </message>
    <message>
      <source>Run again and open in grid</source>
      <translation>Erneut ausführen und im Raster öffnen</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Weniger anzeigen</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>Mehr anzeigen</translation>
    </message>
    <message>
      <source>This table was not kept at full length, so its step has to run again.</source>
      <translation>Diese Tabelle wurde nicht in voller Länge gespeichert, daher muss ihr Schritt erneut ausgeführt werden.</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimePanel</name>
    <message>
      <source>Check the runtime</source>
      <translation>Laufzeitumgebung prüfen</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Reparieren</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimeRepair</name>
    <message>
      <source>Checking the runtime…</source>
      <translation>Laufzeitumgebung wird geprüft…</translation>
    </message>
    <message>
      <source>No working Python 3.11 or later was found to repair it with. Reinstall Assay, or install your system's Python with its venv module.</source>
      <translation>Für die Reparatur wurde kein funktionierendes Python ab 3.11 gefunden. Installieren Sie Assay neu, oder installieren Sie das Python Ihres Systems mit seinem Modul venv.</translation>
    </message>
    <message>
      <source>Preparing a fresh Python…</source>
      <translation>Ein frisches Python wird vorbereitet…</translation>
    </message>
    <message>
      <source>The fresh runtime could not be moved to %1.</source>
      <translation>Die frische Laufzeitumgebung konnte nicht nach %1 verschoben werden.</translation>
    </message>
    <message>
      <source>The repair was cancelled.</source>
      <translation>Die Reparatur wurde abgebrochen.</translation>
    </message>
    <message>
      <source>The runtime is in order.</source>
      <translation>Die Laufzeitumgebung ist in Ordnung.</translation>
    </message>
    <message>
      <source>The runtime is repaired. Quit Assay and open it again to use it.</source>
      <translation>Die Laufzeitumgebung ist repariert. Beenden Sie Assay und öffnen Sie es erneut, um sie zu nutzen.</translation>
    </message>
    <message>
      <source>These packages are missing or damaged: %1.</source>
      <translation>Diese Pakete fehlen oder sind beschädigt: %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::SampleGrid</name>
    <message>
      <source>First rows</source>
      <translation>Erste Zeilen</translation>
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
    <name>assay::SandboxStatus</name>
    <message>
      <source>No code can run.</source>
      <translation>Es kann kein Code ausgeführt werden.</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>Zurzeit läuft keine Sandbox. Sie startet, sobald es etwas zu tun gibt; außerhalb wird nie Code ausgeführt.</translation>
    </message>
    <message>
      <source>The sandbox is starting…</source>
      <translation>Die Sandbox startet…</translation>
    </message>
  </context>
  <context>
    <name>assay::SecretWarning</name>
    <message>
      <source>Mask it and send</source>
      <translation>Maskieren und senden</translation>
    </message>
    <message>
      <source>Send as it is</source>
      <translation>Unverändert senden</translation>
    </message>
    <message>
      <source>Your question seems to hold %1. It has not been sent.</source>
      <translation>Ihre Frage enthält anscheinend %1. Sie wurde nicht gesendet.</translation>
    </message>
  </context>
  <context>
    <name>assay::SecurityTab</name>
    <message numerus="yes">
      <source>%n check(s) failed in the %1 profile.</source>
      <translation>
        <numerusform>Im Profil %1 ist %n Prüfung fehlgeschlagen.</numerusform>
        <numerusform>Im Profil %1 sind %n Prüfungen fehlgeschlagen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Code in the %1 profile tries to get out of its sandbox and past each limit. It uses test files, and none of your data.</source>
      <translation>Code im Profil %1 versucht, seine Sandbox zu verlassen und jedes Limit zu überschreiten. Er nutzt Testdateien und keine Ihrer Daten.</translation>
    </message>
    <message>
      <source>Every check passed in the %1 profile.</source>
      <translation>Im Profil %1 wurden alle Prüfungen bestanden.</translation>
    </message>
    <message>
      <source>Run the self-test</source>
      <translation>Selbsttest ausführen</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>Sandbox</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Sicherheit</translation>
    </message>
    <message>
      <source>Self-test</source>
      <translation>Selbsttest</translation>
    </message>
    <message>
      <source>Testing…</source>
      <translation>Test läuft…</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>Um die Sandbox eines Servers zu testen, führen Sie dort „assay doctor“ aus.</translation>
    </message>
  </context>
  <context>
    <name>assay::SentDialog</name>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln Anfrage in dieser Unterhaltung</numerusform>
        <numerusform>%Ln Anfragen in dieser Unterhaltung</numerusform>
      </translation>
    </message>
    <message>
      <source>Each request to Claude is listed here, exactly as it was sent, without the key.</source>
      <translation>Jede Anfrage an Claude steht hier genau so, wie sie gesendet wurde, ohne den Schlüssel.</translation>
    </message>
    <message numerus="yes">
      <source>Found in %Ln request(s)</source>
      <translation>
        <numerusform>In %Ln Anfrage gefunden</numerusform>
        <numerusform>In %Ln Anfragen gefunden</numerusform>
      </translation>
    </message>
    <message>
      <source>No request holds this text</source>
      <translation>Keine Anfrage enthält diesen Text</translation>
    </message>
    <message>
      <source>No request is on record</source>
      <translation>Keine Anfrage aufgezeichnet</translation>
    </message>
    <message>
      <source>Reading the record…</source>
      <translation>Aufzeichnung wird gelesen…</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Anfragen</translation>
    </message>
    <message>
      <source>The record cannot be read</source>
      <translation>Die Aufzeichnung kann nicht gelesen werden</translation>
    </message>
    <message>
      <source>This covers the recorded requests of this conversation. Pictures are not searched, and a value that was written in another way is not found.</source>
      <translation>Das umfasst die aufgezeichneten Anfragen dieser Unterhaltung. Bilder werden nicht durchsucht, und ein anders geschriebener Wert wird nicht gefunden.</translation>
    </message>
    <message>
      <source>Was this text sent?</source>
      <translation>Wurde dieser Text gesendet?</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>Was gesendet wurde</translation>
    </message>
  </context>
  <context>
    <name>assay::SentText</name>
    <message>
      <source>A picture that cannot be shown.</source>
      <translation>Ein Bild, das nicht angezeigt werden kann.</translation>
    </message>
    <message>
      <source>Content of the request</source>
      <translation>Inhalt der Anfrage</translation>
    </message>
  </context>
  <context>
    <name>assay::SentView</name>
    <message>
      <source>%1, of which %2 new · SHA-256 %3</source>
      <translation>%1, davon %2 neu · SHA-256 %3</translation>
    </message>
    <message>
      <source>Exact text</source>
      <translation>Genauer Text</translation>
    </message>
    <message>
      <source>New in this request</source>
      <translation>Neu in dieser Anfrage</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>Nächste Seite</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Seite</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>Vorige Seite</translation>
    </message>
    <message>
      <source>Reading the request…</source>
      <translation>Anfrage wird gelesen…</translation>
    </message>
    <message>
      <source>Save body…</source>
      <translation>Inhalt speichern…</translation>
    </message>
    <message>
      <source>Save the request's body</source>
      <translation>Inhalt der Anfrage speichern</translation>
    </message>
    <message>
      <source>This request cannot be shown</source>
      <translation>Diese Anfrage kann nicht angezeigt werden</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Ansichten</translation>
    </message>
    <message>
      <source>Whole request</source>
      <translation>Ganze Anfrage</translation>
    </message>
  </context>
  <context>
    <name>assay::ServerForm</name>
    <message>
      <source>A name, an IP address or an ssh alias</source>
      <translation>Ein Name, eine IP-Adresse oder ein ssh-Alias</translation>
    </message>
    <message>
      <source>As ssh is configured</source>
      <translation>Wie in ssh konfiguriert</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Vorgabe</translation>
    </message>
    <message>
      <source>Found on the server's PATH</source>
      <translation>Wird im PATH des Servers gesucht</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Key file</source>
      <translation>Schlüsseldatei</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Path of assay</source>
      <translation>Pfad von assay</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>Port</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>Speichern und testen</translation>
    </message>
    <message>
      <source>Shown on the badge</source>
      <translation>Wird auf der Plakette angezeigt</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Benutzer</translation>
    </message>
    <message>
      <source>ssh configuration</source>
      <translation>ssh-Konfiguration</translation>
    </message>
  </context>
  <context>
    <name>assay::ServersPanel</name>
    <message>
      <source>A conversation can run its code on a Linux server that has this release of Assay, through ssh with a key. The server gets a copy of the workspaces and of the tables, without hidden columns. Choose it on the conversation's badge.</source>
      <translation>Eine Unterhaltung kann ihren Code über ssh mit einem Schlüssel auf einem Linux-Server ausführen, der diese Version von Assay hat. Der Server erhält eine Kopie der Arbeitsordner und der Tabellen, letztere ohne verborgene Spalten. Wählen Sie ihn auf der Plakette der Unterhaltung.</translation>
    </message>
    <message>
      <source>Add server</source>
      <translation>Server hinzufügen</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
      <source>Deleting the copies on %1…</source>
      <translation>Kopien auf %1 werden gelöscht…</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <source>Edit %1</source>
      <translation>%1 bearbeiten</translation>
    </message>
    <message>
      <source>No servers are listed.</source>
      <translation>Es sind keine Server eingetragen.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <source>Remove the server %1, and delete the copies that it holds? Its conversations are kept, and need another place to run code.</source>
      <translation>Den Server %1 entfernen und die Kopien darauf löschen? Seine Unterhaltungen bleiben erhalten und brauchen einen anderen Ort, an dem Code läuft.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Testen</translation>
    </message>
    <message>
      <source>Test %1</source>
      <translation>%1 testen</translation>
    </message>
    <message>
      <source>The change is saved, but copies of your data may remain on %1, in %2.</source>
      <translation>Die Änderung ist gespeichert, aber auf %1 können in %2 noch Kopien Ihrer Daten liegen.</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent. Trust it only if its administrator gives you the same fingerprint:</source>
      <translation>Der Hostschlüssel des Servers %1 ist unbekannt, daher wurde nichts gesendet. Vertrauen Sie ihm nur, wenn der Administrator des Servers Ihnen denselben Fingerabdruck nennt:</translation>
    </message>
    <message>
      <source>The server %1 was removed.</source>
      <translation>Der Server %1 wurde entfernt.</translation>
    </message>
    <message>
      <source>The server %1 works.</source>
      <translation>Der Server %1 funktioniert.</translation>
    </message>
    <message>
      <source>There is already a server named “%1”.</source>
      <translation>Es gibt bereits einen Server namens „%1“.</translation>
    </message>
    <message>
      <source>Trust this key</source>
      <translation>Diesem Schlüssel vertrauen</translation>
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
      <source>Custom profile</source>
      <translation>Eigenes Profil</translation>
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
    <name>assay::SheetView</name>
    <message>
      <source>Pinned columns</source>
      <translation>Fixierte Spalten</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownColumnsEditor</name>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Columns to show</source>
      <translation>Anzuzeigende Spalten</translation>
    </message>
    <message>
      <source>Find a column</source>
      <translation>Spalte suchen</translation>
    </message>
    <message>
      <source>Find a column, and press Enter to go to it</source>
      <translation>Spalte suchen, mit Eingabetaste hinspringen</translation>
    </message>
    <message>
      <source>Hide these</source>
      <translation>Diese ausblenden</translation>
    </message>
    <message>
      <source>Show these</source>
      <translation>Diese einblenden</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownResult</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 konnte nicht geschrieben werden: %2.</translation>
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
    <name>assay::StarterList</name>
    <message>
      <source>Choose other columns</source>
      <translation>Andere Spalten wählen</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Erste Schritte</translation>
    </message>
    <message>
      <source>Questions for Claude</source>
      <translation>Fragen an Claude</translation>
    </message>
    <message>
      <source>Table: %1</source>
      <translation>Tabelle: %1</translation>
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
      <source>Assay wrote this code from the table's columns, without Claude.</source>
      <translation>Assay hat diesen Code anhand der Spalten der Tabelle geschrieben, ohne Claude.</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>Integriert</translation>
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
      <source>Exit status %1 · %2</source>
      <translation>Exit-Status %1 · %2</translation>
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
    <name>assay::StepOutputs</name>
    <message>
      <source>Export table</source>
      <translation>Tabelle exportieren</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>Öffnen Sie sie im Raster und exportieren Sie sie von dort.</translation>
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
      <source>Runs again in the workspace as it is now.</source>
      <translation>Läuft erneut im Arbeitsordner, so wie er jetzt ist.</translation>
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
      <source>Command</source>
      <translation>Befehl</translation>
    </message>
    <message>
      <source>Node.js</source>
      <translation>Node.js</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>Schritt %1</translation>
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
    <name>assay::StepWarnings</name>
    <message>
      <source>Hide example rows</source>
      <translation>Beispielzeilen ausblenden</translation>
    </message>
    <message>
      <source>Show example rows</source>
      <translation>Beispielzeilen zeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::TableActions</name>
    <message>
      <source>Add a file, or choose a table in the sidebar.</source>
      <translation>Fügen Sie eine Datei hinzu, oder wählen Sie eine Tabelle in der Seitenleiste.</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>Ordner hinzufügen</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>Daten hinzufügen</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation>Lesen abbrechen</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>Datendateien</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Importoptionen…</translation>
    </message>
    <message>
      <source>Name of the table</source>
      <translation>Name der Tabelle</translation>
    </message>
    <message>
      <source>No table from a file is in view.</source>
      <translation>Es wird keine Tabelle aus einer Datei angezeigt.</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Datei erneut lesen</translation>
    </message>
    <message>
      <source>Read the files again</source>
      <translation>Dateien erneut lesen</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove table…</source>
      <translation>Tabelle entfernen…</translation>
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
      <source>Rename table…</source>
      <translation>Tabelle umbenennen…</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. It is kept only in this project, so it will be gone.</source>
      <translation>Schritte, die %1 lesen, lassen sich dann nicht mehr ausführen. Die Tabelle ist nur in diesem Projekt gespeichert und geht daher verloren.</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>Schritte, die %1 lesen, lassen sich dann nicht mehr ausführen. Die Originaldatei bleibt unberührt.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableCopies</name>
    <message>
      <source>“%1” could not be copied without its hidden columns. %2</source>
      <translation>„%1“ konnte nicht ohne die verborgenen Spalten kopiert werden. %2</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExplorer</name>
    <message numerus="yes">
      <source>%n column(s) hidden</source>
      <translation>
        <numerusform>%n Spalte ausgeblendet</numerusform>
        <numerusform>%n Spalten ausgeblendet</numerusform>
      </translation>
    </message>
    <message>
      <source>1 to %1</source>
      <translation>1 bis %1</translation>
    </message>
    <message>
      <source>Attach to a question</source>
      <translation>An eine Frage anhängen</translation>
    </message>
    <message>
      <source>Clear the search</source>
      <translation>Suche löschen</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>Spaltenprofil</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>Spalten…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy as code</source>
      <translation>Als Code kopieren</translation>
    </message>
    <message>
      <source>Copy with column names</source>
      <translation>Mit Spaltennamen kopieren</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>Spalte beschreiben…	F2</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtern</translation>
    </message>
    <message>
      <source>Filter…</source>
      <translation>Filtern…</translation>
    </message>
    <message>
      <source>Fit the width</source>
      <translation>Breite anpassen</translation>
    </message>
    <message>
      <source>Go</source>
      <translation>Los</translation>
    </message>
    <message>
      <source>Go to row</source>
      <translation>Gehe zu Zeile</translation>
    </message>
    <message>
      <source>Go to row…</source>
      <translation>Gehe zu Zeile…</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Vor Claude verbergen</translation>
    </message>
    <message>
      <source>Hide in the grid only</source>
      <translation>Nur im Raster ausblenden</translation>
    </message>
    <message>
      <source>Keep rows with this value</source>
      <translation>Zeilen mit diesem Wert behalten</translation>
    </message>
    <message>
      <source>Leave out rows with this value</source>
      <translation>Zeilen mit diesem Wert ausschließen</translation>
    </message>
    <message>
      <source>More for this view</source>
      <translation>Mehr zu dieser Ansicht</translation>
    </message>
    <message>
      <source>No rows match</source>
      <translation>Keine passenden Zeilen</translation>
    </message>
    <message>
      <source>Pin column</source>
      <translation>Spalte fixieren</translation>
    </message>
    <message>
      <source>Row number</source>
      <translation>Zeilennummer</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>Zeilen von %1</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save as table</source>
      <translation>Als Tabelle speichern</translation>
    </message>
    <message>
      <source>Save as table…</source>
      <translation>Als Tabelle speichern…</translation>
    </message>
    <message>
      <source>Search rows</source>
      <translation>Zeilen durchsuchen</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>Alle Zeilen anzeigen</translation>
    </message>
    <message>
      <source>Show to Claude</source>
      <translation>Für Claude sichtbar machen</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>Absteigend sortieren</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>Tabellenname</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>Die Zeilen konnten nicht gelesen werden</translation>
    </message>
    <message>
      <source>Then sort ascending</source>
      <translation>Danach aufsteigend sortieren</translation>
    </message>
    <message>
      <source>Then sort descending</source>
      <translation>Danach absteigend sortieren</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
    <message>
      <source>Unpin column</source>
      <translation>Fixierung aufheben</translation>
    </message>
    <message>
      <source>View the cell</source>
      <translation>Zelle anzeigen</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExportDialog</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln Spalte</numerusform>
        <numerusform>%Ln Spalten</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Every value and type exactly as it is, for Python, R and databases.</source>
      <translation>Jeder Wert und Typ genau so, wie er ist, für Python, R und Datenbanken.</translation>
    </message>
    <message>
      <source>Excel workbook (.xlsx)</source>
      <translation>Excel-Arbeitsmappe (.xlsx)</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>Tabelle exportieren</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Include columns that are hidden from Claude</source>
      <translation>Vor Claude verborgene Spalten einschließen</translation>
    </message>
    <message>
      <source>Numbers and dates keep their types. Past 1,048,575 rows, the table continues on another sheet.</source>
      <translation>Zahlen und Datumswerte behalten ihren Typ. Nach 1.048.575 Zeilen geht die Tabelle auf einem weiteren Blatt weiter.</translation>
    </message>
    <message>
      <source>Progress of the export</source>
      <translation>Fortschritt des Exports</translation>
    </message>
    <message>
      <source>Saved %1 to %2.</source>
      <translation>%1 in %2 gespeichert.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <source>UTF-8, with commas. Text that a spreadsheet would run as a formula gets an apostrophe in front.</source>
      <translation>UTF-8, mit Kommas. Text, den eine Tabellenkalkulation als Formel ausführen würde, bekommt einen Apostroph vorangestellt.</translation>
    </message>
    <message>
      <source>as filtered in the grid</source>
      <translation>wie im Raster gefiltert</translation>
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
      <source>%1 is inside the project.</source>
      <translation>%1 liegt im Projekt.</translation>
    </message>
    <message>
      <source>%1 is the source of the table “%2”, so it is not replaced.</source>
      <translation>%1 ist die Quelle der Tabelle „%2“ und wird daher nicht ersetzt.</translation>
    </message>
    <message>
      <source>A table's name needs a letter or a digit.</source>
      <translation>Ein Tabellenname braucht einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
      <source>Add the file as a table once more.</source>
      <translation>Fügen Sie die Datei noch einmal als Tabelle hinzu.</translation>
    </message>
    <message>
      <source>Choose another folder.</source>
      <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Code could write to %1 before columns were hidden, so it may hold their values.</source>
      <translation>Code konnte in %1 schreiben, bevor Spalten verborgen wurden; daher können deren Werte darin stehen.</translation>
    </message>
    <message>
      <source>Copy some cells first.</source>
      <translation>Kopieren Sie zuerst einige Zellen.</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>Speichern Sie die Daten zuerst in einer Datei.</translation>
    </message>
    <message>
      <source>The clipboard holds more than %1 of text.</source>
      <translation>Die Zwischenablage enthält mehr als %1 Text.</translation>
    </message>
    <message>
      <source>The clipboard holds no text.</source>
      <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
      <source>The pasted text could not be stored: %1.</source>
      <translation>Der eingefügte Text konnte nicht gespeichert werden: %1.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>Die Tabelle „%1“ hat keine Spalte „%2“.</translation>
    </message>
    <message>
      <source>There is already a table named “%1”.</source>
      <translation>Es gibt bereits eine Tabelle namens „%1“.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Es gibt keine Tabelle namens „%1“.</translation>
    </message>
    <message>
      <source>To read it again, allow the persistent workspace in the Files tab.</source>
      <translation>Um die Datei erneut zu lesen, erlauben Sie den dauerhaften Arbeitsordner im Tab „Dateien“.</translation>
    </message>
    <message>
      <source>“%1” is a copy of a workspace file, and cannot be read again.</source>
      <translation>„%1“ ist eine Kopie einer Datei aus einem Arbeitsordner und kann nicht erneut gelesen werden.</translation>
    </message>
    <message>
      <source>“%1” was saved from a view, so it has no file to read.</source>
      <translation>„%1“ wurde aus einer Ansicht gespeichert, daher gibt es keine Datei zum Lesen.</translation>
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
      <source>Could not be read</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>Datei wurde geändert</translation>
    </message>
    <message>
      <source>The files have changed</source>
      <translation>Dateien wurden geändert</translation>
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
    <name>assay::ToolRun</name>
    <message>
      <source>The tool's input is longer than the limit of 16 MB.</source>
      <translation>Die Eingabe des Werkzeugs überschreitet das Limit von 16 MB.</translation>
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
    <message>
      <source>The temporary workspace was reset. Its files and all variables are gone.</source>
      <translation>Der temporäre Arbeitsordner wurde zurückgesetzt. Seine Dateien und alle Variablen sind gelöscht.</translation>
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
    <name>assay::UsageMeters</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
      <source>%1% of %n core(s)</source>
      <translation>
        <numerusform>%1 % von %n Kern</numerusform>
        <numerusform>%1 % von %n Kernen</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Festplatte</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Arbeitsspeicher</translation>
    </message>
  </context>
  <context>
    <name>assay::VariablesPane</name>
    <message>
      <source>%1 opens when the conversation has finished.</source>
      <translation>%1 wird geöffnet, sobald die Unterhaltung fertig ist.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln Spalte</numerusform>
        <numerusform>%Ln Spalten</numerusform>
      </translation>
    </message>
    <message>
      <source>A step is running…</source>
      <translation>Ein Schritt wird ausgeführt…</translation>
    </message>
    <message>
      <source>No DataFrames yet</source>
      <translation>Noch keine DataFrames</translation>
    </message>
    <message>
      <source>Opening %1…</source>
      <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
      <source>Python was restarted. Running a step again brings back its variables and those of the steps before it.</source>
      <translation>Python wurde neu gestartet. Wenn Sie einen Schritt erneut ausführen, werden seine Variablen und die der vorherigen Schritte wiederhergestellt.</translation>
    </message>
    <message>
      <source>The conversation is at work. This list follows each step.</source>
      <translation>Die Unterhaltung arbeitet gerade. Diese Liste wird nach jedem Schritt aktualisiert.</translation>
    </message>
    <message>
      <source>The variables are gone</source>
      <translation>Die Variablen sind verloren</translation>
    </message>
    <message>
      <source>These are not in memory now. Opening one first reruns the steps that made it.</source>
      <translation>Diese Variablen sind derzeit nicht im Arbeitsspeicher. Beim Öffnen werden zuerst die Schritte erneut ausgeführt, die sie erzeugt haben.</translation>
    </message>
    <message>
      <source>Those that steps keep in variables are listed here, and open in the grid.</source>
      <translation>DataFrames, die Schritte in Variablen ablegen, werden hier aufgelistet und lassen sich im Raster öffnen.</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>Variablen</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewExport</name>
    <message numerus="yes">
      <source>Copied %Ln cell(s)</source>
      <translation>
        <numerusform>%Ln Zelle kopiert</numerusform>
        <numerusform>%Ln Zellen kopiert</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied the code</source>
      <translation>Code kopiert</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 cells and 32 MB of text, or save the view as a table.</source>
      <translation>Das ist zu viel zum Kopieren. Wählen Sie höchstens %L1 Zellen und 32 MB Text aus, oder speichern Sie die Ansicht als Tabelle.</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewWords</name>
    <message>
      <source>%1 contains %2</source>
      <translation>%1 enthält %2</translation>
    </message>
    <message>
      <source>%1 does not contain %2</source>
      <translation>%1 enthält nicht %2</translation>
    </message>
    <message>
      <source>%1 ends with %2</source>
      <translation>%1 endet mit %2</translation>
    </message>
    <message>
      <source>%1 has no values.</source>
      <translation>%1 hat keine Werte.</translation>
    </message>
    <message>
      <source>%1 has the same value in every row.</source>
      <translation>%1 hat in jeder Zeile denselben Wert.</translation>
    </message>
    <message>
      <source>%1 has values that differ only by case or spaces, such as %2.</source>
      <translation>%1 hat Werte, die sich nur in Groß-/Kleinschreibung oder Leerzeichen unterscheiden, etwa %2.</translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 ist fast eindeutig, aber %Ln Wert wiederholt sich.</numerusform>
        <numerusform>%1 ist fast eindeutig, aber %Ln Werte wiederholen sich.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but an estimated %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 ist fast eindeutig, aber schätzungsweise %Ln Wert wiederholt sich.</numerusform>
        <numerusform>%1 ist fast eindeutig, aber schätzungsweise %Ln Werte wiederholen sich.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 fehlt</translation>
    </message>
    <message>
      <source>%1 is not missing</source>
      <translation>%1 fehlt nicht</translation>
    </message>
    <message>
      <source>%1 is one of %2</source>
      <translation>%1 ist einer der Werte %2</translation>
    </message>
    <message>
      <source>%1 occurs more than once</source>
      <translation>%1 kommt mehrfach vor</translation>
    </message>
    <message>
      <source>%1 starts with %2</source>
      <translation>%1 beginnt mit %2</translation>
    </message>
    <message>
      <source>%1 · %2 missing</source>
      <translation>%1 · %2 ohne Wert</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n Wert</numerusform>
        <numerusform>%1 · %n Werte</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, ascending</source>
      <translation>%1, aufsteigend</translation>
    </message>
    <message>
      <source>%1, descending</source>
      <translation>%1, absteigend</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>%Ln Zeile wiederholt eine frühere Zeile.</numerusform>
        <numerusform>%Ln Zeilen wiederholen eine frühere Zeile.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimated %Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>Schätzungsweise %Ln Zeile wiederholt eine frühere Zeile.</numerusform>
        <numerusform>Schätzungsweise %Ln Zeilen wiederholen eine frühere Zeile.</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicate rows</source>
      <translation>Doppelte Zeilen</translation>
    </message>
    <message>
      <source>any column contains %1</source>
      <translation>eine beliebige Spalte enthält %1</translation>
    </message>
    <message>
      <source>sorted by %1</source>
      <translation>sortiert nach %1</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>A first step writes Python that you can read and edit, and runs it in the sandbox. Or write a question, Python or SQL below.</source>
      <translation>Ein erster Schritt schreibt Python-Code, den Sie lesen und bearbeiten können, und führt ihn in der Sandbox aus. Oder schreiben Sie unten eine Frage, Python oder SQL.</translation>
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
      <source>Drop a data file here</source>
      <translation>Legen Sie hier eine Datendatei ab</translation>
    </message>
    <message>
      <source>Explore %1</source>
      <translation>Erkunden Sie %1</translation>
    </message>
    <message numerus="yes">
      <source>Explore your %n table(s)</source>
      <translation>
        <numerusform>Erkunden Sie %n Tabelle</numerusform>
        <numerusform>Erkunden Sie Ihre %n Tabellen</numerusform>
      </translation>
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
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. First steps, Python and SQL work without a key.</source>
      <translation>Für Fragen ist ein API-Schlüssel von Anthropic nötig. Claude erhält dann Ihre Frage, eine Übersicht jeder Tabelle mit ihren ersten Zeilen und die Ergebnisse der Schritte. Erste Schritte, Python und SQL funktionieren ohne Schlüssel.</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 wird gelesen…</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>Beispieldaten testen</translation>
    </message>
    <message>
      <source>You can ask now. Your question is sent once the table has been read.</source>
      <translation>Sie können schon fragen. Ihre Frage wird gesendet, sobald die Tabelle gelesen ist.</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Copy some rows from a spreadsheet or a web page first.</source>
      <translation>Kopieren Sie zuerst einige Zeilen aus einer Tabellenkalkulation oder von einer Webseite.</translation>
    </message>
    <message>
      <source>Sample orders</source>
      <translation>Beispielbestellungen</translation>
    </message>
    <message>
      <source>The clipboard holds no table.</source>
      <translation>Die Zwischenablage enthält keine Tabelle.</translation>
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
    <name>assay::WorkspacePanel</name>
    <message>
      <source>Choose folder…</source>
      <translation>Ordner wählen…</translation>
    </message>
    <message>
      <source>Code can then change or delete any file here, and nothing goes to the trash.</source>
      <translation>Code kann dann jede Datei hier ändern oder löschen, und nichts kommt in den Papierkorb.</translation>
    </message>
    <message>
      <source>Let code write here</source>
      <translation>Code darf hier schreiben</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Zurücksetzen…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>Ordner anzeigen</translation>
    </message>
    <message>
      <source>They are kept in the project's own folder.</source>
      <translation>Sie liegen im Ordner des Projekts.</translation>
    </message>
    <message>
      <source>This conversation's working folder. Steps write their files here.</source>
      <translation>Der Arbeitsordner dieser Unterhaltung. Schritte schreiben ihre Dateien hierher.</translation>
    </message>
    <message>
      <source>Use the project's folder</source>
      <translation>Projektordner verwenden</translation>
    </message>
    <message>
      <source>Your files for all of this project's conversations. Code can read them, so Claude may see what they hold.</source>
      <translation>Ihre Dateien für alle Unterhaltungen dieses Projekts. Code kann sie lesen, daher sieht Claude möglicherweise ihren Inhalt.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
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
      <source>Add this file or folder as a table. Repeatable.</source>
      <translation>Diese Datei oder diesen Ordner als Tabelle hinzufügen. Wiederholbar.</translation>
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
      <source>Choose restricted, standard, large or custom.</source>
      <translation>Wählen Sie restricted, standard, large oder custom.</translation>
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
      <source>Override a guess for the --data before it, as in “assay import”.</source>
      <translation>Eine Vermutung für das vorangehende --data überschreiben, wie bei „assay import“.</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default), large or custom.</source>
      <translation>Die Limits der Sandbox: restricted, standard (Vorgabe), large oder custom.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Es gibt kein Profil namens „%1“.</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Warnung: %1</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>Diagramme in diesen Ordner schreiben (Standard: ein neuer temporärer).</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::ClientSandbox</name>
    <message>
      <source>MCP client</source>
      <translation>MCP-Client</translation>
    </message>
    <message>
      <source>MCP client %1</source>
      <translation>MCP-Client %1</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::HttpTransport</name>
    <message>
      <source>Choose another port, or 0 for any free one.</source>
      <translation>Wählen Sie einen anderen Port oder 0 für einen beliebigen freien.</translation>
    </message>
    <message>
      <source>Port %1 cannot be used: %2.</source>
      <translation>Port %1 kann nicht verwendet werden: %2.</translation>
    </message>
  </context>
</TS>

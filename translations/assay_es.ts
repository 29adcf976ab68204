<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Activity</name>
    <message>
      <source>%1 Trying again in %2 s (attempt %3 of %4).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rebuilding variables: step %1 of %2…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summarising the conversation so far, to make room…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trying again (attempt %1 of %2)…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting %1 s to stay under your cap on requests per minute.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting for Claude…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting for your files to be read…</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ApiError</name>
    <message>
      <source>Check billing in the Claude Console.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the endpoint and the model in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the endpoint in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the endpoint, the clock and the system's certificates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the key, the workspace id and the model in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the network and the endpoint, then try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the system's proxy settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another model in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose another model or endpoint in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude is overloaded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude's earlier thinking no longer matches the conversation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct it in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter a valid key in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter the workspace id in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTTP %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it happens again, start a new conversation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No trusted, encrypted connection could be made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the limit in the Claude Console, or wait until it resets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start a new conversation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The API key was not accepted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The account has no credit, or a payment problem.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The account has reached its spending limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The account's rate limit was reached.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The connection to Claude failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The connection to Claude is not set up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The conversation is too long for the model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is not available.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The proxy did not pass the request on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request is larger than the server accepts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server does not know this address or model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server does not support an option of the request.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server failed to answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server redirects elsewhere, and the key is not sent there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server refused an image in the conversation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server's answer could not be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This key is not allowed to make the request.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This key needs a workspace id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again in a moment.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>AskCommand</name>
    <message>
      <source>Go on with the project's latest conversation, variables included.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The question is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no Claude key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What you want to know, in quotes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your Claude key is in a passphrase-protected file, which only the window unlocks.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>BlobStore</name>
    <message>
      <source>The stored output %1 could not be read: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stored output %1 is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation type="unfinished" />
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
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask Claude a question about your data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Print the result as one JSON object.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read a file and show how it was understood.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run a Python script as one step in the sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show this help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The option %1 is not known here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try the Python runtime and the sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Usage: assay [FILE...]
       assay COMMAND [options]

With no command, opens the window with these files.

Commands:
</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” cannot follow %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is neither a command nor a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not built yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Connection</name>
    <message>
      <source>The endpoint cannot hold a user name, a password, “?” or “#”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The endpoint is not an address that starts with https:// or http://.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key and your data travel to %1 unencrypted. Use https:// unless you trust the network.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Credential</name>
    <message>
      <source>Copy the key again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key holds a space, a line break or another character that no key has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key is longer than %1 characters.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not the database of an Assay project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is read-only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the disk and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Free some space and try again. Earlier work is safe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was left as it is. Restore the project from a backup, or start a new one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was left as it is. Update Assay to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Qt's SQLite driver is not installed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reinstall Assay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk is full, so %1 could not be written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk would not read or write %1. It may be full, over a quota or disconnected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project %1 was saved by a newer version of Assay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project could not be brought up to this version of Assay, and was left as it is. %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project's database %1 failed: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project's database %1 is damaged (%2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a table cannot be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file is empty</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Desk</name>
    <message>
      <source>Project notes can hold %1 characters, and these have %2.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Desktop</name>
    <message>
      <source>Assay is already running, but does not answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no display to open the window on. “assay --help” lists the commands that need none.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Doctor</name>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assay reached its own local port, but code could not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code reached a port outside the sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code read a file outside the sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code read a shared file, but not one outside the sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code saw its own variables, but not one of Assay's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code saw one of Assay's environment variables.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code wrote outside its workspace.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code wrote to its workspace, but not to the tables or outside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No local port could be opened: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No temporary folder could be made: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>FAILED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ok</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Files</name>
    <message>
      <source>%1 could not be moved to the trash, so nothing was deleted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that its disk has a trash that you may write to, and free space.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Fingerprint</name>
    <message>
      <source>%1 could not be copied to the project: %2.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Gate</name>
    <message>
      <source>The price of %1 is unknown, so your spending cap cannot be kept. Choose another model, or remove the cap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This conversation has cost %1, which reaches your spending cap. Raise the cap to go on.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A desktop data analyst. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About Assay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assay %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Complete a table or column name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Licence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other licences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run an edited step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Send or run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop, or leave an editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This copy was built from source. Its libraries' licences are with your system's packages, and those of the Python packages are in build/runtime.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Versions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Versions and licences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>While writing</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ImportCommand</name>
    <message numerus="yes">
      <source>%1: %2, %Ln column(s)</source>
      <translation>
        <numerusform>%1: %2, %Ln columna</numerusform>
        <numerusform>%1: %2, %Ln columnas</numerusform>
      </translation>
    </message>
    <message>
      <source>--rows takes a whole number from 0 to %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Notice: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Override a guess: separator or encoding. Repeatable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file to read.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message>
      <source>%1 could not be read: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a zip or other compressed archive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is an Excel workbook or another office document, which Assay does not read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n más</numerusform>
        <numerusform>%n más</numerusform>
      </translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2 characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask for fewer rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At most %1 cells can be shown at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End the cell with a quote, and double any quote inside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe or one ASCII character.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 of %2 has the wrong number of cells: %3, where the header has %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look there for a quote that is never closed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove any titles or notes around the table, and give each row every column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the file as UTF-8, or name its encoding with --set encoding=NAME.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the table as CSV in UTF-8 and add that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Storing %1 needs about %2, but the disk has only %3 free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk became full while %1 was being stored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The dot in %1 was read as a decimal point, but it could separate thousands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last row was kept, but it looks like a total of the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The options are separator and encoding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reader noted “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The row at line %1 of %2 has a quoted cell that is not closed properly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a known encoding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not an import option.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” was kept as text in %2, although it means missing in other columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” was read as missing in %2, as it is in other columns.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A step cannot install packages. Use those that are already here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines that start with ! or % work only in notebooks. Remove the line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loading all of “%1” needs about %2, and there is room for %3. Load fewer columns, or filter or summarise with SQL first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query needs too much memory. Filter first, or work in parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The query's result is too large. Summarise, filter or select fewer columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stored table “%1” is damaged. Remove it and add its file again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>KeyFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter the key anew.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Free some memory and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OpenSSL could not process the key file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key file is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key file was written by a newer version of Assay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The passphrase is wrong, or the key file was altered.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again, or enter the key anew.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Update Assay, or enter the key anew.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message>
      <source>A %1 event came out of order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A %1 event is not valid JSON.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A %1 event names a block that has not begun.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A block has no type, or no index of its own.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The reply has more than %n block(s).</source>
      <translation>
        <numerusform>La respuesta tiene más de %n bloque.</numerusform>
        <numerusform>La respuesta tiene más de %n bloques.</numerusform>
      </translation>
    </message>
    <message>
      <source>The reply is larger than %1.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Paths</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder %1 could not be made: %2.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>Large</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restricted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ProjectLock</name>
    <message>
      <source>Close it there and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project %1 could not be locked: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project %1 is open in another window or command.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message>
      <source>A step is stopped after %1.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>Puede ejecutarse como máximo %n proceso a la vez.</numerusform>
        <numerusform>Pueden ejecutarse como máximo %n procesos a la vez.</numerusform>
      </translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code can read this project's tables but not change them, and can write only to its own workspace. It cannot see your other files or your key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code cannot start other programs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enforced by bubblewrap and seccomp.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enforced by the macOS sandbox (Seatbelt).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot reach the network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot see your other programs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has no privileges, and risky system calls are refused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>QsciScintilla</name>
    <message>
      <source>&amp;Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select All</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Row</name>
    <message>
      <source>Copied</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>RunCommand</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is longer than the limit of %2 characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not UTF-8 text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python to run, or - for standard input.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warning: %1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Runtime</name>
    <message>
      <source>Assay's Python code %1 is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python runtime %1 is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sandbox helper %1 is missing.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code cannot run, because the sandbox did not start (%1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code cannot run, because the sandbox program bubblewrap is not installed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code from an earlier step was still running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code that an earlier step left running used more than %1 of processor time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python crashed with signal %1 (%2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python exited with status %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python had to be ended by force.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python was ended because it passed its disk limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python was ended because it passed its memory limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python was ended because it passed its process limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python was ended because it passed its time limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python was ended because it sent a malformed or oversized message.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run assay doctor to check the installation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start Assay directly, not from within another sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the workspace). Delete files there to make room.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step hit the memory limit of the %1 profile (%2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step hit the output limit of the %1 profile (%2, or 5,000 separate outputs).</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The step hit the process limit of the %1 profile (%n process(es), or 2,048 threads).</source>
      <translation>
        <numerusform>El paso alcanzó el límite de procesos del perfil %1 (%n proceso o 2048 hilos).</numerusform>
        <numerusform>El paso alcanzó el límite de procesos del perfil %1 (%n procesos o 2048 hilos).</numerusform>
      </translation>
    </message>
    <message>
      <source>The step hit the process limit of the %1 profile (no child processes).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step hit the process limit: this system allows no child processes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step hit the time limit of the %1 profile (%2).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This system does not allow user namespaces. An administrator can set user.max_user_namespaces above 0 and, where it exists, kernel.unprivileged_userns_clone to 1. A container must allow them too.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>SourceFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a device, not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is a pipe or a socket, not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the files in it instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Spending</name>
    <message>
      <source>$%1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 plus an unknown price</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>price unknown</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Text</name>
    <message>
      <source>%1 GB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 KB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%L1 rows</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln fila</numerusform>
        <numerusform>%Ln filas</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TurnEnd</name>
    <message>
      <source>Assay closed before this answer was finished. Everything up to here was saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude declined to answer (%1). Reword the question, or choose another model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude declined to answer. Reword the question, or choose another model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude ended without an answer.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Claude paused after %n step(s), the most allowed in one go.</source>
      <translation>
        <numerusform>Claude hizo una pausa tras %n paso, el máximo permitido de una vez.</numerusform>
        <numerusform>Claude hizo una pausa tras %n pasos, el máximo permitido de una vez.</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude paused because the same error keeps coming back: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reply reached its length limit and was cut short.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ActivityLine</name>
    <message>
      <source>Try now</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message>
      <source>Claude's answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ChartView</name>
    <message>
      <source>Chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This chart cannot be shown: its image is damaged or has more than 48 million pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This chart has no SVG version. Save it as PNG.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chart</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ChartViewer</name>
    <message>
      <source>%1%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>100%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Actual size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit to the window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom out</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ChatPane</name>
    <message numerus="yes">
      <source>%n step(s) are stale.</source>
      <translation>
        <numerusform>%n paso está desactualizado.</numerusform>
        <numerusform>%n pasos están desactualizados.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python and SQL work without it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Refresh steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show or hide the data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show or hide the sidebar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unlock it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your Claude key is locked.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Python code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SQL query</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Composer</name>
    <message>
      <source>%1 so far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ANTHROPIC_MODEL sets the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask about your data, or drop a file here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic (newest Sonnet)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mode: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Python: load("name") gives a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SQL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SQL: every table can be queried by its name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Send</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sonnet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your question</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ConsoleView</name>
    <message>
      <source>Copy all output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show less</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped before it began.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That question is not part of this branch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That step is not part of this branch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That suggestion is no longer open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no unfinished answer to continue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing to send.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This has %1 characters, and the limit is %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wait for it, or press Stop.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ConversationStore</name>
    <message>
      <source>There is no conversation %1.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press F2 to describe the current column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 rows and %L2 cells.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Describe %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop a file on the window to see its rows here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No data yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading %1…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading the file again…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Refresh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show all %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show less</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Views</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What it means, and its unit. Claude reads this.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::DataService</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A page cannot have a negative position or size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The data service gave a malformed table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The data service stopped while reading %1. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request could not be sent to the data service.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::EventLog</name>
    <message>
      <source>Conversation %1 has no event %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The event is nested too deeply to be stored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>event %1 cannot be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::GridView</name>
    <message>
      <source>Select all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>missing</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::HttpCall</name>
    <message>
      <source>It is not a stream of events.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server was silent for %1.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Kernel</name>
    <message>
      <source>Python was restarted, so all variables are gone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The code is longer than the limit of 16 MB.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::KernelSession</name>
    <message>
      <source>The variables of earlier steps could not be rebuilt, because “%1” did not finish. %2</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::KeyPanel</name>
    <message>
      <source>Checking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude API key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Connected. The key works.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forget key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep in a protected file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep in the system keychain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep until Assay closes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No system keychain was found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Passphrase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste another key to replace it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste your Claude API key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save and test</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test connection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which overrides a saved one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key was removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server answered, but lists no models.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This key needs a workspace id. Enter it above and test again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unlock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where to keep the key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workspace id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workspace id, if your key needs one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your key is in a passphrase-protected file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your key is in a protected file. Enter its passphrase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your key is in the system keychain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your key is kept until Assay closes.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message>
      <source>%1 could not be removed: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The earlier key may still be stored in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The key was changed in the meantime.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The passphrase needs at least %n character(s).</source>
      <translation>
        <numerusform>La frase de contraseña debe tener al menos %n carácter.</numerusform>
        <numerusform>La frase de contraseña debe tener al menos %n caracteres.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::Keychain</name>
    <message>
      <source>Keep the key in a protected file or in memory.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The keychain could not be used: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The keychain did not answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The keychain is turned off.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Close window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Go to the message box</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;New conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Normal text size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Search conversations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Sidebar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A step needs your approval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add sa&amp;mple data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assay has finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy &amp;diagnostics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dar&amp;k theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Diagnostics were copied. They hold no data, file names or key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop to add as a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finish or cancel your edit before you change the text size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>La&amp;rger text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move to &amp;trash…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Re&amp;fresh stale steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>S&amp;maller text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>S&amp;ystem theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show &amp;log folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show its f&amp;iles</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::MarkdownView</name>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open this address in your browser?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Select all</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ModelCatalog</name>
    <message>
      <source>It is not a list of models.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::NameCompleter</name>
    <message>
      <source>Table and column names</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::NotesDialog</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude reads these in every conversation of this project. Write down definitions, rules and quirks of the data. To describe one column, right-click its header in the data pane.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For example: Our financial year starts in April. Revenue excludes returns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Project notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::OpenProject</name>
    <message>
      <source>Stop it before you delete it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project in %1 has no conversation yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>%1 missing</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n valor</numerusform>
        <numerusform>%1 · %n valores</numerusform>
      </translation>
    </message>
    <message>
      <source>boolean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>date and time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>decimal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>integer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>time</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Popover</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · %2 · %3 · code offline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 · not running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A change restarts Python. Earlier steps are rerun to rebuild their variables.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Limits for each step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No code can run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No sandbox</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Protection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sandbox: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile can be changed once the work has finished or is stopped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is enforced now</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Project</name>
    <message>
      <source>%1 is a file, not a project's folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not an Assay project, and is not empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is read-only or closed to you: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A project needs a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a project, or a new or empty folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No folder was given for the project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” cannot name a scratch folder.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ProjectActions</name>
    <message>
      <source>Add data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Create</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move project to trash…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move this conversation to the trash?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move this project to the trash?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move to trash</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of the conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of the new project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of the project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New project…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open project…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Project notes…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove this table?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename project…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show project folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” goes to the system's trash with all its tables and conversations. The files you added are left alone.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ProjectCatalog</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay, and was left as it is.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ProposalRow</name>
    <message>
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude suggests a description for %1 in %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude suggests a project note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismissed</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::QuestionRow</name>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edit this question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edited question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Send</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This starts a new branch. The present one is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your question</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ReplyStream</name>
    <message>
      <source>The reply stopped before its end.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ResultTableModel</name>
    <message>
      <source>%1 · first %2 of %3 columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>first %1 of %2 rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>missing</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ResultTableView</name>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show less</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show more</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::SandboxProcess</name>
    <message>
      <source>The sandbox helper ended unexpectedly.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::SettingsDialog</name>
    <message>
      <source>%1 is set, and overrides this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>API key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After this many, Claude waits for you to continue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Anthropic’s own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Appearance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Approval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask me before each of Claude’s steps runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic takes the newest Sonnet. You can also type a model’s id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes apply at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Effort</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Endpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extra high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Further requests wait their turn. 0 means no cap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>High</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Limits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maximum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More effort takes longer and costs more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not saved. %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests per minute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spending cap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steps per question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>System</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Takes effect the next time Assay starts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model’s default</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>US dollars per conversation, at list prices. 0 means no cap.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Sidebar</name>
    <message>
      <source>Conversations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move to trash…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No conversations yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tables yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Project notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Project: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Projects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search all conversations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show its files</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Spinner</name>
    <message>
      <source>Working</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::StepHeader</name>
    <message>
      <source>%1 (edited)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A step before this one, or a table it reads, has changed since it ran.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Collapse %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expand %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed · %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Interrupted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs your approval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Out of memory · %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Out of time · %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped · %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sandbox profile that this step ran under.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>✓ %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>✓ %1 · %2</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::StepRow</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude wants to run this code in the sandbox.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Decline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run again under %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs on the variables of the steps before it. Later steps go stale.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The step's code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This step was interrupted before its result was saved.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::StepRunner</name>
    <message>
      <source>Python</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your Python</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your SQL</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::TableImport</name>
    <message>
      <source>%1 changed while it was being read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add it again once it is complete.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::TableLibrary</name>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::TableList</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln columna</numerusform>
        <numerusform>%Ln columnas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n notice(s)</source>
      <translation>
        <numerusform>%n aviso</numerusform>
        <numerusform>%n avisos</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Could not be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read the file again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading… %1%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has changed</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::ThinkingRow</name>
    <message>
      <source>Claude's thinking</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide Claude's thinking</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show Claude's thinking</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Thinking</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Transcript</name>
    <message>
      <source>Assay reran earlier steps to rebuild their variables, and these gave a different result than is shown above: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From here on Claude works from a summary of what came before.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::TranscriptView</name>
    <message>
      <source>Conversation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Latest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Position in the conversation</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Transport</name>
    <message>
      <source>The workspace id holds a character that no id has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no API key.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Turn</name>
    <message>
      <source>Claude stopped early, giving the reason “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Claude's reply was malformed, so it was set aside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The conversation is too long to go on, and Claude gave no summary of it.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::TurnEndRow</name>
    <message>
      <source>%1 tokens (%2 cached) · %3 ·</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask again on a new branch. This answer is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy the answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>Ask about %1</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Ask about your %n table(s)</source>
      <translation>
        <numerusform>Pregunte sobre %n tabla</numerusform>
        <numerusform>Pregunte sobre sus %n tablas</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Connect Claude</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop a CSV file here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files are read on this computer, and code runs in a sandbox with no network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Getting started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. Python and SQL work without a key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try sample data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write a question below, or switch to Python or SQL to run your own code. Drop more files at any time.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Sample orders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This project is still at work.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Untitled project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result could not be written to standard output.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>assay::cli::ConversationCommand</name>
    <message>
      <source>--continue needs --project with the folder of an existing project.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--out needs a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--project needs a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add this file as a table. Repeatable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chart: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Charts cannot be written to the folder %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep the work in this project, made if missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Activity</name>
    <message>
      <source>%1 Trying again in %2 s (attempt %3 of %4).</source>
      <translation>%1 Se reintentará en %2 s (intento %3 de %4).</translation>
    </message>
    <message>
      <source>Rebuilding variables: step %1 of %2…</source>
      <translation>Reconstruyendo las variables: paso %1 de %2…</translation>
    </message>
    <message>
      <source>Summarising the conversation so far, to make room…</source>
      <translation>Resumiendo la conversación para ganar espacio…</translation>
    </message>
    <message>
      <source>Trying again (attempt %1 of %2)…</source>
      <translation>Reintentando (intento %1 de %2)…</translation>
    </message>
    <message>
      <source>Waiting %1 s to stay under your cap on requests per minute.</source>
      <translation>Esperando %1 s para no superar su tope de solicitudes por minuto.</translation>
    </message>
    <message>
      <source>Waiting for Claude…</source>
      <translation>Esperando a Claude…</translation>
    </message>
    <message>
      <source>Waiting for your files to be read…</source>
      <translation>Esperando a que se lean sus archivos…</translation>
    </message>
  </context>
  <context>
    <name>ApiError</name>
    <message>
      <source>Check billing in the Claude Console.</source>
      <translation>Revise la facturación en Claude Console.</translation>
    </message>
    <message>
      <source>Check the endpoint and the model in Settings.</source>
      <translation>Compruebe el punto de conexión y el modelo en Configuración.</translation>
    </message>
    <message>
      <source>Check the endpoint in Settings.</source>
      <translation>Compruebe el punto de conexión en Configuración.</translation>
    </message>
    <message>
      <source>Check the endpoint, the clock and the system's certificates.</source>
      <translation>Compruebe el punto de conexión, el reloj y los certificados del sistema.</translation>
    </message>
    <message>
      <source>Check the key, the workspace id and the model in Settings.</source>
      <translation>Compruebe la clave, el ID de espacio de trabajo y el modelo en Configuración.</translation>
    </message>
    <message>
      <source>Check the network and the endpoint, then try again.</source>
      <translation>Compruebe la red y el punto de conexión, y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Check the system's proxy settings.</source>
      <translation>Compruebe la configuración de proxy del sistema.</translation>
    </message>
    <message>
      <source>Choose another model in Settings.</source>
      <translation>Elija otro modelo en Configuración.</translation>
    </message>
    <message>
      <source>Choose another model or endpoint in Settings.</source>
      <translation>Elija otro modelo u otro punto de conexión en Configuración.</translation>
    </message>
    <message>
      <source>Claude is overloaded.</source>
      <translation>Claude está sobrecargado.</translation>
    </message>
    <message>
      <source>Claude's earlier thinking no longer matches the conversation.</source>
      <translation>El razonamiento anterior de Claude ya no coincide con la conversación.</translation>
    </message>
    <message>
      <source>Correct it in Settings.</source>
      <translation>Corríjalo en Configuración.</translation>
    </message>
    <message>
      <source>Enter a valid key in Settings.</source>
      <translation>Introduzca una clave válida en Configuración.</translation>
    </message>
    <message>
      <source>Enter the workspace id in Settings.</source>
      <translation>Introduzca el ID de espacio de trabajo en Configuración.</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>If it happens again, start a new conversation.</source>
      <translation>Si vuelve a ocurrir, inicie una conversación nueva.</translation>
    </message>
    <message>
      <source>No trusted, encrypted connection could be made.</source>
      <translation>No se pudo establecer una conexión cifrada de confianza.</translation>
    </message>
    <message>
      <source>Raise the limit in the Claude Console, or wait until it resets.</source>
      <translation>Aumente el límite en Claude Console o espere a que se restablezca.</translation>
    </message>
    <message>
      <source>Start a new conversation.</source>
      <translation>Inicie una conversación nueva.</translation>
    </message>
    <message>
      <source>The API key was not accepted.</source>
      <translation>No se aceptó la clave de API.</translation>
    </message>
    <message>
      <source>The account has no credit, or a payment problem.</source>
      <translation>La cuenta no tiene saldo o tiene un problema de pago.</translation>
    </message>
    <message>
      <source>The account has reached its spending limit.</source>
      <translation>La cuenta ha alcanzado su límite de gasto.</translation>
    </message>
    <message>
      <source>The account's rate limit was reached.</source>
      <translation>Se alcanzó el límite de frecuencia de la cuenta.</translation>
    </message>
    <message>
      <source>The connection to Claude failed.</source>
      <translation>Falló la conexión con Claude.</translation>
    </message>
    <message>
      <source>The connection to Claude is not set up.</source>
      <translation>La conexión con Claude no está configurada.</translation>
    </message>
    <message>
      <source>The conversation is too long for the model.</source>
      <translation>La conversación es demasiado larga para el modelo.</translation>
    </message>
    <message>
      <source>The model is not available.</source>
      <translation>El modelo no está disponible.</translation>
    </message>
    <message>
      <source>The proxy did not pass the request on.</source>
      <translation>El proxy no transmitió la solicitud.</translation>
    </message>
    <message>
      <source>The request is larger than the server accepts.</source>
      <translation>La solicitud supera el tamaño que acepta el servidor.</translation>
    </message>
    <message>
      <source>The server does not know this address or model.</source>
      <translation>El servidor no reconoce esta dirección o este modelo.</translation>
    </message>
    <message>
      <source>The server does not support an option of the request.</source>
      <translation>El servidor no admite una opción de la solicitud.</translation>
    </message>
    <message>
      <source>The server failed to answer.</source>
      <translation>El servidor no pudo responder.</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and the key is not sent there.</source>
      <translation>El servidor redirige a otra dirección, y la clave no se envía allí.</translation>
    </message>
    <message>
      <source>The server refused an image in the conversation.</source>
      <translation>El servidor rechazó una imagen de la conversación.</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>El servidor rechazó la solicitud.</translation>
    </message>
    <message>
      <source>The server's answer could not be read.</source>
      <translation>No se pudo leer la respuesta del servidor.</translation>
    </message>
    <message>
      <source>This key is not allowed to make the request.</source>
      <translation>Esta clave no tiene permiso para hacer la solicitud.</translation>
    </message>
    <message>
      <source>This key needs a workspace id.</source>
      <translation>Esta clave necesita un ID de espacio de trabajo.</translation>
    </message>
    <message>
      <source>Try again in a moment.</source>
      <translation>Vuelva a intentarlo en un momento.</translation>
    </message>
  </context>
  <context>
    <name>AskCommand</name>
    <message>
      <source>Go on with the project's latest conversation, variables included.</source>
      <translation>Continuar la última conversación del proyecto, con sus variables.</translation>
    </message>
    <message>
      <source>Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings.</source>
      <translation>Defina ANTHROPIC_API_KEY o guarde una clave en el llavero desde Configuración.</translation>
    </message>
    <message>
      <source>The question is empty.</source>
      <translation>La pregunta está vacía.</translation>
    </message>
    <message>
      <source>There is no Claude key.</source>
      <translation>No hay ninguna clave de Claude.</translation>
    </message>
    <message>
      <source>What you want to know, in quotes.</source>
      <translation>Lo que desea saber, entre comillas.</translation>
    </message>
    <message>
      <source>Your Claude key is in a passphrase-protected file, which only the window unlocks.</source>
      <translation>Su clave de Claude está en un archivo protegido con frase de contraseña, que solo se desbloquea desde la ventana.</translation>
    </message>
  </context>
  <context>
    <name>BlobStore</name>
    <message>
      <source>The stored output %1 could not be read: %2.</source>
      <translation>No se pudo leer la salida guardada %1: %2.</translation>
    </message>
    <message>
      <source>The stored output %1 is damaged.</source>
      <translation>La salida guardada %1 está dañada.</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>«%1» no es el nombre de una salida guardada.</translation>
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
Opciones:
  -h, --help     Mostrar esta ayuda o la de un comando.
  -v, --version  Mostrar la versión.

Código de salida: 0 correcto, 1 el trabajo falló, 2 entrada o uso incorrectos.
</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>Falta %1.</translation>
    </message>
    <message>
      <source>Ask Claude a question about your data.</source>
      <translation>Hacer a Claude una pregunta sobre sus datos.</translation>
    </message>
    <message>
      <source>Print the result as one JSON object.</source>
      <translation>Mostrar el resultado como un objeto JSON.</translation>
    </message>
    <message>
      <source>Read a file and show how it was understood.</source>
      <translation>Leer un archivo y mostrar cómo se ha interpretado.</translation>
    </message>
    <message>
      <source>Run a Python script as one step in the sandbox.</source>
      <translation>Ejecutar un script de Python como un paso en el entorno aislado.</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>Consulte «%1 --help».</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
      <source>The option %1 is not known here.</source>
      <translation>La opción %1 no se reconoce aquí.</translation>
    </message>
    <message>
      <source>Try the Python runtime and the sandbox.</source>
      <translation>Probar el entorno de Python y el entorno aislado.</translation>
    </message>
    <message>
      <source>Usage: assay [FILE...]
       assay COMMAND [options]

With no command, opens the window with these files.

Commands:
</source>
      <translation>Uso: assay [ARCHIVO...]
     assay COMANDO [opciones]

Sin comando, abre la ventana con estos archivos.

Comandos:
</translation>
    </message>
    <message>
      <source>“%1” cannot follow %2.</source>
      <translation>«%1» no puede ir después de %2.</translation>
    </message>
    <message>
      <source>“%1” is neither a command nor a file.</source>
      <translation>«%1» no es un comando ni un archivo.</translation>
    </message>
    <message>
      <source>“%1” is not built yet.</source>
      <translation>«%1» aún no está disponible.</translation>
    </message>
    <message>
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>Sobra el argumento «%1». Ponga entre comillas los que contengan espacios.</translation>
    </message>
  </context>
  <context>
    <name>Connection</name>
    <message>
      <source>The endpoint cannot hold a user name, a password, “?” or “#”.</source>
      <translation>El punto de conexión no puede contener un nombre de usuario, una contraseña, «?» ni «#».</translation>
    </message>
    <message>
      <source>The endpoint is not an address that starts with https:// or http://.</source>
      <translation>El punto de conexión no es una dirección que empiece por https:// o http://.</translation>
    </message>
    <message>
      <source>The key and your data travel to %1 unencrypted. Use https:// unless you trust the network.</source>
      <translation>La clave y sus datos viajan a %1 sin cifrar. Use https:// salvo que confíe en la red.</translation>
    </message>
  </context>
  <context>
    <name>Credential</name>
    <message>
      <source>Copy the key again.</source>
      <translation>Vuelva a copiar la clave.</translation>
    </message>
    <message>
      <source>The key holds a space, a line break or another character that no key has.</source>
      <translation>La clave contiene un espacio, un salto de línea u otro carácter que ninguna clave lleva.</translation>
    </message>
    <message>
      <source>The key is empty.</source>
      <translation>La clave está vacía.</translation>
    </message>
    <message>
      <source>The key is longer than %1 characters.</source>
      <translation>La clave tiene más de %1 caracteres.</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not the database of an Assay project.</source>
      <translation>%1 no es la base de datos de un proyecto de Assay.</translation>
    </message>
    <message>
      <source>%1 is read-only.</source>
      <translation>%1 es de solo lectura.</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>Conceda permiso de escritura o copie el proyecto a una carpeta suya.</translation>
    </message>
    <message>
      <source>Check the disk and try again.</source>
      <translation>Compruebe el disco y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Free some space and try again. Earlier work is safe.</source>
      <translation>Libere espacio y vuelva a intentarlo. El trabajo anterior está a salvo.</translation>
    </message>
    <message>
      <source>It was left as it is. Restore the project from a backup, or start a new one.</source>
      <translation>No se ha modificado nada. Restaure el proyecto desde una copia de seguridad o cree uno nuevo.</translation>
    </message>
    <message>
      <source>It was left as it is. Update Assay to open it.</source>
      <translation>No se ha modificado nada. Actualice Assay para abrirlo.</translation>
    </message>
    <message>
      <source>Qt's SQLite driver is not installed.</source>
      <translation>El controlador SQLite de Qt no está instalado.</translation>
    </message>
    <message>
      <source>Reinstall Assay.</source>
      <translation>Reinstale Assay.</translation>
    </message>
    <message>
      <source>The disk is full, so %1 could not be written.</source>
      <translation>El disco está lleno, por lo que no se pudo escribir %1.</translation>
    </message>
    <message>
      <source>The disk would not read or write %1. It may be full, over a quota or disconnected.</source>
      <translation>El disco no pudo leer o escribir %1. Puede estar lleno, desconectado o haber superado una cuota.</translation>
    </message>
    <message>
      <source>The project %1 was saved by a newer version of Assay.</source>
      <translation>El proyecto %1 se guardó con una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>The project could not be brought up to this version of Assay, and was left as it is. %1</source>
      <translation>No se pudo adaptar el proyecto a esta versión de Assay, y no se ha modificado. %1</translation>
    </message>
    <message>
      <source>The project's database %1 failed: %2.</source>
      <translation>Error en la base de datos del proyecto %1: %2.</translation>
    </message>
    <message>
      <source>The project's database %1 is damaged (%2).</source>
      <translation>La base de datos del proyecto %1 está dañada (%2).</translation>
    </message>
    <message>
      <source>a table cannot be read</source>
      <translation>no se puede leer una tabla</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>el archivo está vacío</translation>
    </message>
  </context>
  <context>
    <name>Desk</name>
    <message>
      <source>Project notes can hold %1 characters, and these have %2.</source>
      <translation>Las notas del proyecto admiten %1 caracteres, y estas tienen %2.</translation>
    </message>
  </context>
  <context>
    <name>Desktop</name>
    <message>
      <source>Assay is already running, but does not answer.</source>
      <translation>Assay ya se está ejecutando, pero no responde.</translation>
    </message>
    <message>
      <source>There is no display to open the window on. “assay --help” lists the commands that need none.</source>
      <translation>No hay ninguna pantalla en la que abrir la ventana. «assay --help» muestra los comandos que no la necesitan.</translation>
    </message>
  </context>
  <context>
    <name>Doctor</name>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay no pudo acceder a su propio puerto local: %1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not.</source>
      <translation>Assay accedió a su propio puerto local, pero el código no pudo.</translation>
    </message>
    <message>
      <source>Code reached a port outside the sandbox.</source>
      <translation>El código accedió a un puerto de fuera del entorno aislado.</translation>
    </message>
    <message>
      <source>Code read a file outside the sandbox.</source>
      <translation>El código leyó un archivo de fuera del entorno aislado.</translation>
    </message>
    <message>
      <source>Code read a shared file, but not one outside the sandbox.</source>
      <translation>El código leyó un archivo compartido, pero no uno de fuera del entorno aislado.</translation>
    </message>
    <message>
      <source>Code saw its own variables, but not one of Assay's.</source>
      <translation>El código vio sus propias variables, pero no una de Assay.</translation>
    </message>
    <message>
      <source>Code saw one of Assay's environment variables.</source>
      <translation>El código vio una variable de entorno de Assay.</translation>
    </message>
    <message>
      <source>Code wrote outside its workspace.</source>
      <translation>El código escribió fuera de su carpeta de trabajo.</translation>
    </message>
    <message>
      <source>Code wrote to its workspace, but not to the tables or outside.</source>
      <translation>El código escribió en su carpeta de trabajo, pero no en las tablas ni fuera de ella.</translation>
    </message>
    <message>
      <source>No local port could be opened: %1</source>
      <translation>No se pudo abrir un puerto local: %1</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1</source>
      <translation>No se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>El intento falló incluso donde está permitido.</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>El programa auxiliar es %1 y Python es %2.</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>FAILED</source>
      <translation>ERROR</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>bien</translation>
    </message>
  </context>
  <context>
    <name>Files</name>
    <message>
      <source>%1 could not be moved to the trash, so nothing was deleted.</source>
      <translation>No se pudo mover %1 a la papelera, por lo que no se eliminó nada.</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
      <source>Check that its disk has a trash that you may write to, and free space.</source>
      <translation>Compruebe que el disco tiene espacio libre y una papelera en la que usted pueda escribir.</translation>
    </message>
  </context>
  <context>
    <name>Fingerprint</name>
    <message>
      <source>%1 could not be copied to the project: %2.</source>
      <translation>No se pudo copiar %1 al proyecto: %2.</translation>
    </message>
  </context>
  <context>
    <name>Gate</name>
    <message>
      <source>The price of %1 is unknown, so your spending cap cannot be kept. Choose another model, or remove the cap.</source>
      <translation>Se desconoce el precio de %1, por lo que no se puede respetar su tope de gasto. Elija otro modelo o quite el tope.</translation>
    </message>
    <message>
      <source>This conversation has cost %1, which reaches your spending cap. Raise the cap to go on.</source>
      <translation>Esta conversación ha costado %1 y ha alcanzado su tope de gasto. Aumente el tope para continuar.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A desktop data analyst. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
      <translation>Un analista de datos de escritorio. Es software libre bajo la Licencia Pública General de GNU, versión 3, y se ofrece sin garantía.</translation>
    </message>
    <message>
      <source>About Assay</source>
      <translation>Acerca de Assay</translation>
    </message>
    <message>
      <source>Assay %1</source>
      <translation>Assay %1</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Complete a table or column name</source>
      <translation>Completar un nombre de tabla o columna</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Atajos de teclado</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licencia</translation>
    </message>
    <message>
      <source>New line</source>
      <translation>Nueva línea</translation>
    </message>
    <message>
      <source>Other licences</source>
      <translation>Otras licencias</translation>
    </message>
    <message>
      <source>Run an edited step</source>
      <translation>Ejecutar un paso editado</translation>
    </message>
    <message>
      <source>Send or run</source>
      <translation>Enviar o ejecutar</translation>
    </message>
    <message>
      <source>Stop, or leave an editor</source>
      <translation>Detener o salir de un editor</translation>
    </message>
    <message>
      <source>This copy was built from source. Its libraries' licences are with your system's packages, and those of the Python packages are in build/runtime.</source>
      <translation>Esta copia se compiló a partir del código fuente. Las licencias de sus bibliotecas están con los paquetes del sistema, y las de los paquetes de Python, en build/runtime.</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versiones</translation>
    </message>
    <message>
      <source>Versions and licences</source>
      <translation>Versiones y licencias</translation>
    </message>
    <message>
      <source>While writing</source>
      <translation>Al escribir</translation>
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
      <translation>--rows admite un número entero de 0 a %1.</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set admite KEY=VALUE, no «%1».</translation>
    </message>
    <message>
      <source>Notice: %1</source>
      <translation>Aviso: %1</translation>
    </message>
    <message>
      <source>Override a guess: separator or encoding. Repeatable.</source>
      <translation>Sustituir un valor detectado: separator o encoding. Se puede repetir.</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>Mostrar las primeras N filas (por defecto: 20).</translation>
    </message>
    <message>
      <source>The file to read.</source>
      <translation>El archivo que se leerá.</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>No se pudo leer %1: %2</translation>
    </message>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 tiene %2 columnas; el límite es %3.</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 contiene datos binarios, no texto.</translation>
    </message>
    <message>
      <source>%1 is a zip or other compressed archive.</source>
      <translation>%1 es un zip u otro archivo comprimido.</translation>
    </message>
    <message>
      <source>%1 is an Excel workbook or another office document, which Assay does not read.</source>
      <translation>%1 es un libro de Excel u otro documento de oficina, que Assay no lee.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 está vacío.</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 tiene el formato %2, que Assay no lee.</translation>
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
      <translation>Un nombre de columna de %1 supera el límite de %2 caracteres.</translation>
    </message>
    <message>
      <source>Ask for fewer rows.</source>
      <translation>Pida menos filas.</translation>
    </message>
    <message>
      <source>At most %1 cells can be shown at once.</source>
      <translation>Se pueden mostrar como máximo %1 celdas a la vez.</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>Los nombres de columna vacíos o repetidos se sustituyeron por %1.</translation>
    </message>
    <message>
      <source>End the cell with a quote, and double any quote inside it.</source>
      <translation>Cierre la celda con comillas y duplique las comillas que haya dentro.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>Indique un nombre como utf-8, utf-16-le, windows-1251 o shift_jis.</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe or one ASCII character.</source>
      <translation>Indique comma, semicolon, tab, pipe o un solo carácter ASCII.</translation>
    </message>
    <message>
      <source>Line %1 of %2 has the wrong number of cells: %3, where the header has %4.</source>
      <translation>La línea %1 de %2 tiene un número incorrecto de celdas: %3, mientras que el encabezado tiene %4.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>La línea %1 de %2 no es texto %3 válido.</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed.</source>
      <translation>Busque allí unas comillas sin cerrar.</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>Hay más de un separador posible para el archivo. Se leyó con separator=%1.</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>Los números de %1 se redondearon a unas 16 cifras significativas.</translation>
    </message>
    <message>
      <source>Remove any titles or notes around the table, and give each row every column.</source>
      <translation>Quite los títulos o notas que rodean la tabla y complete todas las columnas en cada fila.</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>Quítela y vuelva a añadir su archivo.</translation>
    </message>
    <message>
      <source>Save the file as UTF-8, or name its encoding with --set encoding=NAME.</source>
      <translation>Guarde el archivo como UTF-8 o indique su codificación con --set encoding=NOMBRE.</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>Guarde la tabla como CSV y añada ese archivo.</translation>
    </message>
    <message>
      <source>Save the table as CSV in UTF-8 and add that.</source>
      <translation>Guarde la tabla como CSV en UTF-8 y añada ese archivo.</translation>
    </message>
    <message>
      <source>Storing %1 needs about %2, but the disk has only %3 free.</source>
      <translation>Guardar %1 requiere unos %2, pero el disco solo tiene %3 libres.</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being stored.</source>
      <translation>El disco se llenó mientras se guardaba %1.</translation>
    </message>
    <message>
      <source>The dot in %1 was read as a decimal point, but it could separate thousands.</source>
      <translation>El punto en %1 se leyó como separador decimal, pero podría separar los miles.</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>El archivo no está en UTF-8, así que se leyó como %1. Compruebe que las letras se ven bien.</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>La primera fila se tomó como nombres de columna, pero parece contener datos.</translation>
    </message>
    <message>
      <source>The last row was kept, but it looks like a total of the others.</source>
      <translation>Se conservó la última fila, pero parece un total de las demás.</translation>
    </message>
    <message>
      <source>The options are separator and encoding.</source>
      <translation>Las opciones son separator y encoding.</translation>
    </message>
    <message>
      <source>The reader noted “%1”.</source>
      <translation>Durante la lectura se anotó «%1».</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 has a quoted cell that is not closed properly.</source>
      <translation>La fila de la línea %1 de %2 tiene una celda entre comillas mal cerrada.</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>La fila de la línea %1 de %2 supera el límite de %3.</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>La tabla guardada %1 está dañada.</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>Las horas de %1 indican zona horaria y se convirtieron a UTC.</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>Descomprímalo y añada los archivos que contiene.</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>«%1» no puede ser un separador.</translation>
    </message>
    <message>
      <source>“%1” is not a known encoding.</source>
      <translation>«%1» no es una codificación conocida.</translation>
    </message>
    <message>
      <source>“%1” is not an import option.</source>
      <translation>«%1» no es una opción de importación.</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, although it means missing in other columns.</source>
      <translation>«%1» se conservó como texto en %2, aunque en otras columnas indica un valor ausente.</translation>
    </message>
    <message>
      <source>“%1” was read as missing in %2, as it is in other columns.</source>
      <translation>«%1» se leyó como valor ausente en %2, igual que en otras columnas.</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>Un paso no puede pedir datos al usuario. Escriba el valor en el código.</translation>
    </message>
    <message>
      <source>A step cannot install packages. Use those that are already here.</source>
      <translation>Un paso no puede instalar paquetes. Use los que ya están disponibles.</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>¿Quiso decir «%1»?</translation>
    </message>
    <message>
      <source>Lines that start with ! or % work only in notebooks. Remove the line.</source>
      <translation>Las líneas que empiezan por ! o % solo funcionan en cuadernos. Quite la línea.</translation>
    </message>
    <message>
      <source>Loading all of “%1” needs about %2, and there is room for %3. Load fewer columns, or filter or summarise with SQL first.</source>
      <translation>Cargar «%1» por completo requiere unos %2, y hay espacio para %3. Cargue menos columnas, o filtre o resuma antes con SQL.</translation>
    </message>
    <message>
      <source>The query needs too much memory. Filter first, or work in parts.</source>
      <translation>La consulta necesita demasiada memoria. Filtre primero o trabaje por partes.</translation>
    </message>
    <message>
      <source>The query's result is too large. Summarise, filter or select fewer columns.</source>
      <translation>El resultado de la consulta es demasiado grande. Resuma, filtre o seleccione menos columnas.</translation>
    </message>
    <message>
      <source>The stored table “%1” is damaged. Remove it and add its file again.</source>
      <translation>La tabla guardada «%1» está dañada. Quítela y vuelva a añadir su archivo.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La tabla «%1» no tiene ninguna columna «%2».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>No hay ninguna tabla llamada «%1».</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() detuvo el paso antes de tiempo.</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() recibe la consulta como texto, entre comillas.</translation>
    </message>
  </context>
  <context>
    <name>KeyFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
      <source>Enter the key anew.</source>
      <translation>Introduzca de nuevo la clave.</translation>
    </message>
    <message>
      <source>Free some memory and try again.</source>
      <translation>Libere memoria y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>OpenSSL could not process the key file.</source>
      <translation>OpenSSL no pudo procesar el archivo de la clave.</translation>
    </message>
    <message>
      <source>The key file is damaged.</source>
      <translation>El archivo de la clave está dañado.</translation>
    </message>
    <message>
      <source>The key file was written by a newer version of Assay.</source>
      <translation>El archivo de la clave procede de una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>The passphrase is wrong, or the key file was altered.</source>
      <translation>La frase de contraseña es incorrecta o el archivo de la clave se ha alterado.</translation>
    </message>
    <message>
      <source>Try again, or enter the key anew.</source>
      <translation>Vuelva a intentarlo o introduzca de nuevo la clave.</translation>
    </message>
    <message>
      <source>Update Assay, or enter the key anew.</source>
      <translation>Actualice Assay o introduzca de nuevo la clave.</translation>
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message>
      <source>A %1 event came out of order.</source>
      <translation>Un evento %1 llegó fuera de orden.</translation>
    </message>
    <message>
      <source>A %1 event is not valid JSON.</source>
      <translation>Un evento %1 no es JSON válido.</translation>
    </message>
    <message>
      <source>A %1 event names a block that has not begun.</source>
      <translation>Un evento %1 menciona un bloque que no ha comenzado.</translation>
    </message>
    <message>
      <source>A block has no type, or no index of its own.</source>
      <translation>Un bloque no tiene tipo o no tiene índice propio.</translation>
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
      <translation>La respuesta ocupa más de %1.</translation>
    </message>
  </context>
  <context>
    <name>Paths</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
      <source>The folder %1 could not be made: %2.</source>
      <translation>No se pudo crear la carpeta %1: %2.</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>Large</source>
      <translation>Amplio</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>Restringido</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Estándar</translation>
    </message>
  </context>
  <context>
    <name>ProjectLock</name>
    <message>
      <source>Close it there and try again.</source>
      <translation>Ciérrelo allí y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The project %1 could not be locked: %2.</source>
      <translation>No se pudo bloquear el proyecto %1: %2.</translation>
    </message>
    <message>
      <source>The project %1 is open in another window or command.</source>
      <translation>El proyecto %1 está abierto en otra ventana u otro comando.</translation>
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>Un paso se detiene al cabo de %1.</translation>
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
      <translation>El código y sus variables pueden usar %1 de memoria.</translation>
    </message>
    <message>
      <source>Code can read this project's tables but not change them, and can write only to its own workspace. It cannot see your other files or your key.</source>
      <translation>El código puede leer las tablas de este proyecto, pero no modificarlas, y solo puede escribir en su propia carpeta de trabajo. No puede ver sus otros archivos ni su clave.</translation>
    </message>
    <message>
      <source>Code cannot start other programs.</source>
      <translation>El código no puede iniciar otros programas.</translation>
    </message>
    <message>
      <source>Enforced by bubblewrap and seccomp.</source>
      <translation>Lo garantizan bubblewrap y seccomp.</translation>
    </message>
    <message>
      <source>Enforced by the macOS sandbox (Seatbelt).</source>
      <translation>Lo garantiza el entorno aislado de macOS (Seatbelt).</translation>
    </message>
    <message>
      <source>It cannot reach the network.</source>
      <translation>No puede acceder a la red.</translation>
    </message>
    <message>
      <source>It cannot see your other programs.</source>
      <translation>No puede ver sus otros programas.</translation>
    </message>
    <message>
      <source>It has no privileges, and risky system calls are refused.</source>
      <translation>No tiene privilegios, y las llamadas al sistema peligrosas se rechazan.</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>No hay ningún entorno aislado activo. El código nunca se ejecuta sin uno.</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>La carpeta de trabajo puede contener %1.</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>El uso se mide muchas veces por segundo, así que puede superar un límite por un instante.</translation>
    </message>
  </context>
  <context>
    <name>QsciScintilla</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copiar</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Pegar</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Cor&amp;tar</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Seleccionar todo</translation>
    </message>
  </context>
  <context>
    <name>Row</name>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
  </context>
  <context>
    <name>RunCommand</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 está vacío.</translation>
    </message>
    <message>
      <source>%1 is longer than the limit of %2 characters.</source>
      <translation>%1 supera el límite de %2 caracteres.</translation>
    </message>
    <message>
      <source>%1 is not UTF-8 text.</source>
      <translation>%1 no es texto UTF-8.</translation>
    </message>
    <message>
      <source>The Python to run, or - for standard input.</source>
      <translation>El código Python que se ejecutará, o - para la entrada estándar.</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Advertencia: %1</translation>
    </message>
  </context>
  <context>
    <name>Runtime</name>
    <message>
      <source>Assay's Python code %1 is missing.</source>
      <translation>Falta el código Python de Assay %1.</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>Reinstale Assay o, en una copia del código fuente, ejecute ./dev build.</translation>
    </message>
    <message>
      <source>The Python runtime %1 is missing.</source>
      <translation>Falta el entorno de Python %1.</translation>
    </message>
    <message>
      <source>The sandbox helper %1 is missing.</source>
      <translation>Falta el programa auxiliar del entorno aislado %1.</translation>
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor no permite que bubblewrap cree un entorno aislado. Para permitirlo, ejecute: %1</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox did not start (%1).</source>
      <translation>No se puede ejecutar código porque el entorno aislado no se inició (%1).</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox program bubblewrap is not installed.</source>
      <translation>No se puede ejecutar código porque el programa de aislamiento bubblewrap no está instalado.</translation>
    </message>
    <message>
      <source>Code from an earlier step was still running.</source>
      <translation>Aún se estaba ejecutando código de un paso anterior.</translation>
    </message>
    <message>
      <source>Code that an earlier step left running used more than %1 of processor time.</source>
      <translation>El código que un paso anterior dejó en ejecución usó más de %1 de tiempo de procesador.</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>Instálelo (en Debian o Ubuntu: sudo apt install bubblewrap) y reinicie Assay.</translation>
    </message>
    <message>
      <source>Python crashed with signal %1 (%2).</source>
      <translation>Python falló con la señal %1 (%2).</translation>
    </message>
    <message>
      <source>Python exited with status %1.</source>
      <translation>Python terminó con el código %1.</translation>
    </message>
    <message>
      <source>Python had to be ended by force.</source>
      <translation>Hubo que forzar el cierre de Python.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its disk limit.</source>
      <translation>Se cerró Python porque superó su límite de disco.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its memory limit.</source>
      <translation>Se cerró Python porque superó su límite de memoria.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its process limit.</source>
      <translation>Se cerró Python porque superó su límite de procesos.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its time limit.</source>
      <translation>Se cerró Python porque superó su límite de tiempo.</translation>
    </message>
    <message>
      <source>Python was ended because it sent a malformed or oversized message.</source>
      <translation>Se cerró Python porque envió un mensaje mal formado o demasiado grande.</translation>
    </message>
    <message>
      <source>Run assay doctor to check the installation.</source>
      <translation>Ejecute assay doctor para comprobar la instalación.</translation>
    </message>
    <message>
      <source>Start Assay directly, not from within another sandbox.</source>
      <translation>Inicie Assay directamente, no desde otro entorno aislado.</translation>
    </message>
    <message>
      <source>The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the workspace). Delete files there to make room.</source>
      <translation>El paso alcanzó el límite de disco del perfil %1 (%2 o 20 000 archivos en la carpeta de trabajo). Elimine archivos de ella para ganar espacio.</translation>
    </message>
    <message>
      <source>The step hit the memory limit of the %1 profile (%2).</source>
      <translation>El paso alcanzó el límite de memoria del perfil %1 (%2).</translation>
    </message>
    <message>
      <source>The step hit the output limit of the %1 profile (%2, or 5,000 separate outputs).</source>
      <translation>El paso alcanzó el límite de salida del perfil %1 (%2 o 5000 salidas distintas).</translation>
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
      <translation>El paso alcanzó el límite de procesos del perfil %1 (sin procesos secundarios).</translation>
    </message>
    <message>
      <source>The step hit the process limit: this system allows no child processes.</source>
      <translation>El paso alcanzó el límite de procesos: este sistema no permite procesos secundarios.</translation>
    </message>
    <message>
      <source>The step hit the time limit of the %1 profile (%2).</source>
      <translation>El paso alcanzó el límite de tiempo del perfil %1 (%2).</translation>
    </message>
    <message>
      <source>This system does not allow user namespaces. An administrator can set user.max_user_namespaces above 0 and, where it exists, kernel.unprivileged_userns_clone to 1. A container must allow them too.</source>
      <translation>Este sistema no permite espacios de nombres de usuario. Un administrador puede dar a user.max_user_namespaces un valor mayor que 0 y, si existe, poner kernel.unprivileged_userns_clone a 1. Un contenedor también debe permitirlos.</translation>
    </message>
  </context>
  <context>
    <name>SourceFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 no existe.</translation>
    </message>
    <message>
      <source>%1 is a device, not a file.</source>
      <translation>%1 es un dispositivo, no un archivo.</translation>
    </message>
    <message>
      <source>%1 is a folder.</source>
      <translation>%1 es una carpeta.</translation>
    </message>
    <message>
      <source>%1 is a pipe or a socket, not a file.</source>
      <translation>%1 es una tubería o un socket, no un archivo.</translation>
    </message>
    <message>
      <source>Add the files in it instead.</source>
      <translation>Añada en su lugar los archivos que contiene.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>Guarde primero los datos en un archivo.</translation>
    </message>
  </context>
  <context>
    <name>Spending</name>
    <message>
      <source>$%1</source>
      <translation>%1 US$</translation>
    </message>
    <message>
      <source>%1 plus an unknown price</source>
      <translation>%1 más un importe desconocido</translation>
    </message>
    <message>
      <source>Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out</source>
      <translation>Tokens: %1 de entrada (%2 leídos de la caché, %3 escritos en ella), %4 de salida</translation>
    </message>
    <message>
      <source>price unknown</source>
      <translation>precio desconocido</translation>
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
      <translation>%L1 filas</translation>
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
      <translation>Assay se cerró antes de terminar esta respuesta. Todo lo anterior se guardó.</translation>
    </message>
    <message>
      <source>Claude declined to answer (%1). Reword the question, or choose another model.</source>
      <translation>Claude se negó a responder (%1). Reformule la pregunta o elija otro modelo.</translation>
    </message>
    <message>
      <source>Claude declined to answer. Reword the question, or choose another model.</source>
      <translation>Claude se negó a responder. Reformule la pregunta o elija otro modelo.</translation>
    </message>
    <message>
      <source>Claude ended without an answer.</source>
      <translation>Claude terminó sin dar una respuesta.</translation>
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
      <translation>Claude hizo una pausa porque se repite el mismo error: %1</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Detenido.</translation>
    </message>
    <message>
      <source>The reply reached its length limit and was cut short.</source>
      <translation>La respuesta alcanzó su límite de longitud y quedó cortada.</translation>
    </message>
  </context>
  <context>
    <name>assay::ActivityLine</name>
    <message>
      <source>Try now</source>
      <translation>Intentar ahora</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message>
      <source>Claude's answer</source>
      <translation>Respuesta de Claude</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>Desactualizado: un paso o una tabla ha cambiado desde que se escribió esto.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartView</name>
    <message>
      <source>Chart</source>
      <translation>Gráfico</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy chart</source>
      <translation>Copiar gráfico</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>Imagen SVG (*.svg)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>Guardar como PNG…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>Guardar como SVG…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>Guardar gráfico</translation>
    </message>
    <message>
      <source>This chart cannot be shown: its image is damaged or has more than 48 million pixels.</source>
      <translation>No se puede mostrar este gráfico: su imagen está dañada o tiene más de 48 millones de píxeles.</translation>
    </message>
    <message>
      <source>This chart has no SVG version. Save it as PNG.</source>
      <translation>Este gráfico no tiene versión SVG. Guárdelo como PNG.</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Ampliar</translation>
    </message>
    <message>
      <source>Zoom chart</source>
      <translation>Ampliar gráfico</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>gráfico</translation>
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
      <translation>Tamaño real</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Gráfico</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Ajustar</translation>
    </message>
    <message>
      <source>Fit to the window</source>
      <translation>Ajustar a la ventana</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Alejar</translation>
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
      <translation>Añadir clave</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>Para preguntar hace falta una clave de Claude.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Nueva conversación</translation>
    </message>
    <message>
      <source>Python and SQL work without it.</source>
      <translation>Python y SQL funcionan sin ella.</translation>
    </message>
    <message>
      <source>Refresh steps</source>
      <translation>Actualizar pasos</translation>
    </message>
    <message>
      <source>Show or hide the data</source>
      <translation>Mostrar u ocultar los datos</translation>
    </message>
    <message>
      <source>Show or hide the sidebar</source>
      <translation>Mostrar u ocultar la barra lateral</translation>
    </message>
    <message>
      <source>Unlock it</source>
      <translation>Desbloquear</translation>
    </message>
    <message>
      <source>Your Claude key is locked.</source>
      <translation>Su clave de Claude está bloqueada.</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Python code</source>
      <translation>Código Python</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>Consulta SQL</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>Para salir del editor, pulse Esc y luego Tab.</translation>
    </message>
  </context>
  <context>
    <name>assay::Composer</name>
    <message>
      <source>%1 so far</source>
      <translation>%1 hasta ahora</translation>
    </message>
    <message>
      <source>ANTHROPIC_MODEL sets the model</source>
      <translation>ANTHROPIC_MODEL fija el modelo</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>Añadir datos</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Preguntar</translation>
    </message>
    <message>
      <source>Ask about your data, or drop a file here</source>
      <translation>Pregunte sobre sus datos o suelte un archivo aquí</translation>
    </message>
    <message>
      <source>Automatic (newest Sonnet)</source>
      <translation>Automático (Sonnet más reciente)</translation>
    </message>
    <message>
      <source>Mode: %1</source>
      <translation>Modo: %1</translation>
    </message>
    <message>
      <source>Model: %1</source>
      <translation>Modelo: %1</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python: load("name") gives a table</source>
      <translation>Python: load("nombre") devuelve una tabla</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>SQL: every table can be queried by its name</source>
      <translation>SQL: cada tabla se consulta por su nombre</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <source>Sonnet</source>
      <translation>Sonnet</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>Su código</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>Su pregunta</translation>
    </message>
  </context>
  <context>
    <name>assay::ConsoleView</name>
    <message>
      <source>Copy all output</source>
      <translation>Copiar toda la salida</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Salida</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Mostrar todo</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Mostrar menos</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>El nombre de una conversación no puede estar vacío.</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>Si son datos, guárdelos en un archivo y añádalo.</translation>
    </message>
    <message>
      <source>Stopped before it began.</source>
      <translation>Detenido antes de empezar.</translation>
    </message>
    <message>
      <source>That question is not part of this branch.</source>
      <translation>Esa pregunta no forma parte de esta rama.</translation>
    </message>
    <message>
      <source>That step is not part of this branch.</source>
      <translation>Ese paso no forma parte de esta rama.</translation>
    </message>
    <message>
      <source>That suggestion is no longer open.</source>
      <translation>Esa sugerencia ya no está pendiente.</translation>
    </message>
    <message>
      <source>There is no unfinished answer to continue.</source>
      <translation>No hay ninguna respuesta inacabada que continuar.</translation>
    </message>
    <message>
      <source>There is nothing to send.</source>
      <translation>No hay nada que enviar.</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>Esta conversación está ocupada.</translation>
    </message>
    <message>
      <source>This has %1 characters, and the limit is %2.</source>
      <translation>El texto tiene %1 caracteres, y el límite es %2.</translation>
    </message>
    <message>
      <source>Wait for it, or press Stop.</source>
      <translation>Espere o pulse «Detener».</translation>
    </message>
  </context>
  <context>
    <name>assay::ConversationStore</name>
    <message>
      <source>There is no conversation %1.</source>
      <translation>No existe la conversación %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>Describir columna…	F2</translation>
    </message>
    <message>
      <source>Press F2 to describe the current column.</source>
      <translation>Pulse F2 para describir la columna actual.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>Filas de %1</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 rows and %L2 cells.</source>
      <translation>Es demasiado para copiar. Seleccione como máximo %L1 filas y %L2 celdas.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation>No se pudo leer %1</translation>
    </message>
    <message>
      <source>Column description</source>
      <translation>Descripción de la columna</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Datos</translation>
    </message>
    <message>
      <source>Describe %1</source>
      <translation>Describir %1</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Drop a file on the window to see its rows here.</source>
      <translation>Suelte un archivo en la ventana para ver aquí sus filas.</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>Aún no hay datos</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Leyendo %1…</translation>
    </message>
    <message>
      <source>Reading the file again…</source>
      <translation>Leyendo de nuevo el archivo…</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Show all %1</source>
      <translation>Mostrar los %1</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Mostrar menos</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>El archivo ha cambiado desde que se leyó.</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>El archivo original se ha movido o ya no existe. Esta es la copia guardada.</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>No se pudieron leer las filas</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vistas</translation>
    </message>
    <message>
      <source>What it means, and its unit. Claude reads this.</source>
      <translation>Qué significa y en qué unidad. Claude lo lee.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataService</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
      <source>A page cannot have a negative position or size.</source>
      <translation>Una página no puede tener una posición o un tamaño negativos.</translation>
    </message>
    <message>
      <source>The data service gave a malformed table.</source>
      <translation>El servicio de datos devolvió una tabla mal formada.</translation>
    </message>
    <message>
      <source>The data service stopped while reading %1. %2</source>
      <translation>El servicio de datos se detuvo mientras leía %1. %2</translation>
    </message>
    <message>
      <source>The request could not be sent to the data service.</source>
      <translation>No se pudo enviar la solicitud al servicio de datos.</translation>
    </message>
    <message>
      <source>Try again.</source>
      <translation>Vuelva a intentarlo.</translation>
    </message>
  </context>
  <context>
    <name>assay::EventLog</name>
    <message>
      <source>Conversation %1 has no event %2.</source>
      <translation>La conversación %1 no tiene el evento %2.</translation>
    </message>
    <message>
      <source>The event is nested too deeply to be stored.</source>
      <translation>El evento tiene demasiados niveles de anidamiento para guardarse.</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>No existe la conversación %1.</translation>
    </message>
    <message>
      <source>event %1 cannot be read</source>
      <translation>no se puede leer el evento %1</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>«%1» no es el nombre de una salida guardada.</translation>
    </message>
  </context>
  <context>
    <name>assay::GridView</name>
    <message>
      <source>Select all</source>
      <translation>Seleccionar todo</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>sin valor</translation>
    </message>
  </context>
  <context>
    <name>assay::HttpCall</name>
    <message>
      <source>It is not a stream of events.</source>
      <translation>No es un flujo de eventos.</translation>
    </message>
    <message>
      <source>The server was silent for %1.</source>
      <translation>El servidor no respondió durante %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::Kernel</name>
    <message>
      <source>Python was restarted, so all variables are gone.</source>
      <translation>Python se reinició, por lo que se perdieron todas las variables.</translation>
    </message>
    <message>
      <source>The code is longer than the limit of 16 MB.</source>
      <translation>El código supera el límite de 16 MB.</translation>
    </message>
  </context>
  <context>
    <name>assay::KernelSession</name>
    <message>
      <source>The variables of earlier steps could not be rebuilt, because “%1” did not finish. %2</source>
      <translation>No se pudieron reconstruir las variables de los pasos anteriores porque «%1» no terminó. %2</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyPanel</name>
    <message>
      <source>Checking…</source>
      <translation>Comprobando…</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>Elija una frase de contraseña</translation>
    </message>
    <message>
      <source>Claude API key</source>
      <translation>Clave de API de Claude</translation>
    </message>
    <message>
      <source>Connected. The key works.</source>
      <translation>Conectado. La clave funciona.</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>Olvidar clave</translation>
    </message>
    <message>
      <source>Keep in a protected file</source>
      <translation>Guardar en archivo protegido</translation>
    </message>
    <message>
      <source>Keep in the system keychain</source>
      <translation>Guardar en el llavero</translation>
    </message>
    <message>
      <source>Keep until Assay closes</source>
      <translation>Conservar hasta cerrar Assay</translation>
    </message>
    <message>
      <source>No system keychain was found.</source>
      <translation>No se encontró ningún llavero del sistema.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Frase de contraseña</translation>
    </message>
    <message>
      <source>Paste another key to replace it</source>
      <translation>Pegue otra clave para sustituirla</translation>
    </message>
    <message>
      <source>Paste your Claude API key</source>
      <translation>Pegue su clave de API de Claude</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>Guardar y probar</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>Probar conexión</translation>
    </message>
    <message>
      <source>The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which overrides a saved one.</source>
      <translation>La clave procede de ANTHROPIC_API_KEY o ANTHROPIC_AUTH_TOKEN, que prevalece sobre una guardada.</translation>
    </message>
    <message>
      <source>The key was removed.</source>
      <translation>Se quitó la clave.</translation>
    </message>
    <message>
      <source>The server answered, but lists no models.</source>
      <translation>El servidor respondió, pero no ofrece ningún modelo.</translation>
    </message>
    <message>
      <source>This key needs a workspace id. Enter it above and test again.</source>
      <translation>Esta clave necesita un ID de espacio de trabajo. Introdúzcalo arriba y vuelva a probar.</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Desbloquear</translation>
    </message>
    <message>
      <source>Where to keep the key</source>
      <translation>Dónde guardar la clave</translation>
    </message>
    <message>
      <source>Workspace id</source>
      <translation>ID de espacio de trabajo</translation>
    </message>
    <message>
      <source>Workspace id, if your key needs one</source>
      <translation>ID de espacio de trabajo, si su clave lo necesita</translation>
    </message>
    <message>
      <source>Your key is in a passphrase-protected file.</source>
      <translation>Su clave está en un archivo protegido con frase de contraseña.</translation>
    </message>
    <message>
      <source>Your key is in a protected file. Enter its passphrase.</source>
      <translation>Su clave está en un archivo protegido. Introduzca la frase de contraseña.</translation>
    </message>
    <message>
      <source>Your key is in the system keychain.</source>
      <translation>Su clave está en el llavero del sistema.</translation>
    </message>
    <message>
      <source>Your key is kept until Assay closes.</source>
      <translation>Su clave se conserva hasta que se cierre Assay.</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message>
      <source>%1 could not be removed: %2.</source>
      <translation>No se pudo quitar %1: %2.</translation>
    </message>
    <message>
      <source>The earlier key may still be stored in it.</source>
      <translation>Puede que la clave anterior siga guardada allí.</translation>
    </message>
    <message>
      <source>The key was changed in the meantime.</source>
      <translation>La clave cambió mientras tanto.</translation>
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
      <translation>Guarde la clave en un archivo protegido o en memoria.</translation>
    </message>
    <message>
      <source>The keychain could not be used: %1</source>
      <translation>No se pudo usar el llavero: %1</translation>
    </message>
    <message>
      <source>The keychain did not answer.</source>
      <translation>El llavero no respondió.</translation>
    </message>
    <message>
      <source>The keychain is turned off.</source>
      <translation>El llavero está desactivado.</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>&amp;Acerca de Assay</translation>
    </message>
    <message>
      <source>&amp;Close window</source>
      <translation>&amp;Cerrar ventana</translation>
    </message>
    <message>
      <source>&amp;Conversation</source>
      <translation>&amp;Conversación</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copiar</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>&amp;Datos</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Edición</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
      <source>&amp;Go to the message box</source>
      <translation>&amp;Ir al cuadro de mensaje</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation>Tema &amp;claro</translation>
    </message>
    <message>
      <source>&amp;New conversation</source>
      <translation>&amp;Nueva conversación</translation>
    </message>
    <message>
      <source>&amp;Normal text size</source>
      <translation>Tamaño de texto &amp;normal</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Abrir…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Pegar</translation>
    </message>
    <message>
      <source>&amp;Project</source>
      <translation>&amp;Proyecto</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>Cambiar &amp;nombre…</translation>
    </message>
    <message>
      <source>&amp;Search conversations</source>
      <translation>&amp;Buscar en las conversaciones</translation>
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation>C&amp;onfiguración…</translation>
    </message>
    <message>
      <source>&amp;Sidebar</source>
      <translation>&amp;Barra lateral</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>&amp;Detener</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>A step needs your approval</source>
      <translation>Un paso necesita su aprobación</translation>
    </message>
    <message>
      <source>Add sa&amp;mple data</source>
      <translation>Añadir datos de e&amp;jemplo</translation>
    </message>
    <message>
      <source>Assay has finished</source>
      <translation>Assay ha terminado</translation>
    </message>
    <message>
      <source>Copy &amp;diagnostics</source>
      <translation>Copiar &amp;diagnóstico</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Cor&amp;tar</translation>
    </message>
    <message>
      <source>Dar&amp;k theme</source>
      <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
      <source>Diagnostics were copied. They hold no data, file names or key.</source>
      <translation>Se copió el diagnóstico. No contiene datos, nombres de archivo ni la clave.</translation>
    </message>
    <message>
      <source>Drop to add as a table</source>
      <translation>Suelte para añadir como tabla</translation>
    </message>
    <message>
      <source>Finish or cancel your edit before you change the text size.</source>
      <translation>Termine o cancele la edición antes de cambiar el tamaño del texto.</translation>
    </message>
    <message>
      <source>La&amp;rger text</source>
      <translation>&amp;Aumentar texto</translation>
    </message>
    <message>
      <source>Move to &amp;trash…</source>
      <translation>Mover a la &amp;papelera…</translation>
    </message>
    <message>
      <source>Re&amp;fresh stale steps</source>
      <translation>&amp;Actualizar pasos desactualizados</translation>
    </message>
    <message>
      <source>S&amp;maller text</source>
      <translation>&amp;Reducir texto</translation>
    </message>
    <message>
      <source>S&amp;ystem theme</source>
      <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
      <source>Show &amp;log folder</source>
      <translation>Mostrar carpeta de &amp;registros</translation>
    </message>
    <message>
      <source>Show its f&amp;iles</source>
      <translation>&amp;Mostrar sus archivos</translation>
    </message>
  </context>
  <context>
    <name>assay::MarkdownView</name>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation>Copiar como Markdown</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open %1</source>
      <translation>Abrir %1</translation>
    </message>
    <message>
      <source>Open this address in your browser?</source>
      <translation>¿Abrir esta dirección en el navegador?</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Seleccionar todo</translation>
    </message>
  </context>
  <context>
    <name>assay::ModelCatalog</name>
    <message>
      <source>It is not a list of models.</source>
      <translation>No es una lista de modelos.</translation>
    </message>
  </context>
  <context>
    <name>assay::NameCompleter</name>
    <message>
      <source>Table and column names</source>
      <translation>Nombres de tablas y columnas</translation>
    </message>
  </context>
  <context>
    <name>assay::NotesDialog</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Claude reads these in every conversation of this project. Write down definitions, rules and quirks of the data. To describe one column, right-click its header in the data pane.</source>
      <translation>Claude lee estas notas en todas las conversaciones del proyecto. Anote definiciones, reglas y peculiaridades de los datos. Para describir una columna, haga clic con el botón derecho en su encabezado, en el panel de datos.</translation>
    </message>
    <message>
      <source>For example: Our financial year starts in April. Revenue excludes returns.</source>
      <translation>Por ejemplo: Nuestro ejercicio empieza en abril. Los ingresos no incluyen devoluciones.</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>Notas del proyecto</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
  </context>
  <context>
    <name>assay::OpenProject</name>
    <message>
      <source>Stop it before you delete it.</source>
      <translation>Deténgala antes de eliminarla.</translation>
    </message>
    <message>
      <source>The project in %1 has no conversation yet.</source>
      <translation>El proyecto de %1 aún no tiene ninguna conversación.</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>Esta conversación está ocupada.</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>%1 missing</source>
      <translation>%1 sin valor</translation>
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
      <translation>sí/no</translation>
    </message>
    <message>
      <source>date</source>
      <translation>fecha</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>fecha y hora</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>decimal</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>entero</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>sin valor</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <source>time</source>
      <translation>hora</translation>
    </message>
  </context>
  <context>
    <name>assay::Popover</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · %2 · %3 · code offline</source>
      <translation>%1 · %2 · %3 · código sin red</translation>
    </message>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · inactivo</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · iniciando…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1: %2, %3 de memoria</translation>
    </message>
    <message>
      <source>A change restarts Python. Earlier steps are rerun to rebuild their variables.</source>
      <translation>Un cambio reinicia Python. Los pasos anteriores se ejecutan de nuevo para reconstruir sus variables.</translation>
    </message>
    <message>
      <source>Limits for each step</source>
      <translation>Límites por paso</translation>
    </message>
    <message>
      <source>No code can run.</source>
      <translation>No se puede ejecutar código.</translation>
    </message>
    <message>
      <source>No sandbox</source>
      <translation>Sin entorno aislado</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>Ahora no hay ningún entorno aislado activo. Se inicia uno cuando hay trabajo, y el código nunca se ejecuta fuera de él.</translation>
    </message>
    <message>
      <source>Protection</source>
      <translation>Protección</translation>
    </message>
    <message>
      <source>Sandbox: %1</source>
      <translation>Entorno aislado: %1</translation>
    </message>
    <message>
      <source>The profile can be changed once the work has finished or is stopped.</source>
      <translation>El perfil podrá cambiarse cuando el trabajo termine o se detenga.</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>Lo que se aplica ahora</translation>
    </message>
  </context>
  <context>
    <name>assay::Project</name>
    <message>
      <source>%1 is a file, not a project's folder.</source>
      <translation>%1 es un archivo, no la carpeta de un proyecto.</translation>
    </message>
    <message>
      <source>%1 is not an Assay project, and is not empty.</source>
      <translation>%1 no es un proyecto de Assay y no está vacía.</translation>
    </message>
    <message>
      <source>%1 is read-only or closed to you: %2.</source>
      <translation>%1 es de solo lectura o usted no tiene acceso: %2.</translation>
    </message>
    <message>
      <source>A project needs a name.</source>
      <translation>El proyecto necesita un nombre.</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>Conceda permiso de escritura o copie el proyecto a una carpeta suya.</translation>
    </message>
    <message>
      <source>Choose a project, or a new or empty folder.</source>
      <translation>Elija un proyecto, o una carpeta nueva o vacía.</translation>
    </message>
    <message>
      <source>No folder was given for the project.</source>
      <translation>No se indicó ninguna carpeta para el proyecto.</translation>
    </message>
    <message>
      <source>“%1” cannot name a scratch folder.</source>
      <translation>«%1» no es un nombre válido para una carpeta temporal.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectActions</name>
    <message>
      <source>Add data</source>
      <translation>Añadir datos</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>Crear</translation>
    </message>
    <message>
      <source>Move project to trash…</source>
      <translation>Mover proyecto a la papelera…</translation>
    </message>
    <message>
      <source>Move this conversation to the trash?</source>
      <translation>¿Mover esta conversación a la papelera?</translation>
    </message>
    <message>
      <source>Move this project to the trash?</source>
      <translation>¿Mover este proyecto a la papelera?</translation>
    </message>
    <message>
      <source>Move to trash</source>
      <translation>Mover a la papelera</translation>
    </message>
    <message>
      <source>Name of the conversation</source>
      <translation>Nombre de la conversación</translation>
    </message>
    <message>
      <source>Name of the new project</source>
      <translation>Nombre del nuevo proyecto</translation>
    </message>
    <message>
      <source>Name of the project</source>
      <translation>Nombre del proyecto</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Nueva conversación</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>Nuevo proyecto…</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>No se pudo abrir ningún gestor de archivos.</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>Abrir proyecto</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>Abrir proyecto…</translation>
    </message>
    <message>
      <source>Project notes…</source>
      <translation>Notas del proyecto…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove this table?</source>
      <translation>¿Quitar esta tabla?</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Cambiar nombre</translation>
    </message>
    <message>
      <source>Rename project…</source>
      <translation>Cambiar nombre del proyecto…</translation>
    </message>
    <message>
      <source>Show project folder</source>
      <translation>Mostrar carpeta del proyecto</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>Los pasos que leen %1 ya no podrán volver a ejecutarse. El archivo original no se modifica.</translation>
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
      <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>La carpeta es %1.</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>Los mensajes, gráficos y archivos de «%1» irán a la papelera del sistema como archivos normales. Assay no puede volver a importarlos.</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with all its tables and conversations. The files you added are left alone.</source>
      <translation>«%1» irá a la papelera del sistema con todas sus tablas y conversaciones. Los archivos que añadió no se modifican.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectCatalog</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 no es un proyecto de Assay.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay, and was left as it is.</source>
      <translation>%1 se guardó con una versión más reciente de Assay y no se ha modificado.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProposalRow</name>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>Añadida</translation>
    </message>
    <message>
      <source>Claude suggests a description for %1 in %2</source>
      <translation>Claude sugiere una descripción para %1 en %2</translation>
    </message>
    <message>
      <source>Claude suggests a project note</source>
      <translation>Claude sugiere una nota del proyecto</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>Descartada</translation>
    </message>
  </context>
  <context>
    <name>assay::QuestionRow</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Edit this question</source>
      <translation>Editar esta pregunta</translation>
    </message>
    <message>
      <source>Edited question</source>
      <translation>Pregunta editada</translation>
    </message>
    <message>
      <source>Next version</source>
      <translation>Versión siguiente</translation>
    </message>
    <message>
      <source>Previous version</source>
      <translation>Versión anterior</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <source>This starts a new branch. The present one is kept.</source>
      <translation>Esto inicia una rama nueva. La actual se conserva.</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>Su pregunta</translation>
    </message>
  </context>
  <context>
    <name>assay::ReplyStream</name>
    <message>
      <source>The reply stopped before its end.</source>
      <translation>La respuesta se interrumpió antes del final.</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableModel</name>
    <message>
      <source>%1 · first %2 of %3 columns</source>
      <translation>%1 · primeras %2 de %3 columnas</translation>
    </message>
    <message>
      <source>first %1 of %2 rows</source>
      <translation>primeras %1 de %2 filas</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>sin valor</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableView</name>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy table</source>
      <translation>Copiar tabla</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>Tabla de resultados</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Mostrar menos</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>Mostrar más</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxProcess</name>
    <message>
      <source>The sandbox helper ended unexpectedly.</source>
      <translation>El programa auxiliar del entorno aislado terminó de forma inesperada.</translation>
    </message>
  </context>
  <context>
    <name>assay::SettingsDialog</name>
    <message>
      <source>%1 is set, and overrides this.</source>
      <translation>%1 está definida y prevalece sobre este ajuste.</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>Clave de API</translation>
    </message>
    <message>
      <source>After this many, Claude waits for you to continue.</source>
      <translation>Al llegar a este número, Claude espera a que usted continúe.</translation>
    </message>
    <message>
      <source>Anthropic’s own</source>
      <translation>El de Anthropic</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>Apariencia</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>Aprobación</translation>
    </message>
    <message>
      <source>Ask me before each of Claude’s steps runs</source>
      <translation>Preguntarme antes de cada paso de Claude</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Automatic takes the newest Sonnet. You can also type a model’s id.</source>
      <translation>«Automático» usa el Sonnet más reciente. También puede escribir el ID de un modelo.</translation>
    </message>
    <message>
      <source>Changes apply at once.</source>
      <translation>Los cambios se aplican al instante.</translation>
    </message>
    <message>
      <source>Claude</source>
      <translation>Claude</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>Esfuerzo</translation>
    </message>
    <message>
      <source>Endpoint</source>
      <translation>Punto de conexión</translation>
    </message>
    <message>
      <source>Extra high</source>
      <translation>Muy alto</translation>
    </message>
    <message>
      <source>Further requests wait their turn. 0 means no cap.</source>
      <translation>Las demás solicitudes esperan su turno. 0 significa sin tope.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Alto</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Límites</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Bajo</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>More effort takes longer and costs more.</source>
      <translation>Más esfuerzo tarda más y cuesta más.</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>Sin tope</translation>
    </message>
    <message>
      <source>Not saved. %1</source>
      <translation>No se guardó. %1</translation>
    </message>
    <message>
      <source>Requests per minute</source>
      <translation>Solicitudes por minuto</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Secciones</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Spending cap</source>
      <translation>Tope de gasto</translation>
    </message>
    <message>
      <source>Steps per question</source>
      <translation>Pasos por pregunta</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Sistema</translation>
    </message>
    <message>
      <source>Takes effect the next time Assay starts.</source>
      <translation>Se aplicará la próxima vez que se inicie Assay.</translation>
    </message>
    <message>
      <source>The model’s default</source>
      <translation>Predeterminado del modelo</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>US dollars per conversation, at list prices. 0 means no cap.</source>
      <translation>Dólares estadounidenses por conversación, a precios de lista. 0 significa sin tope.</translation>
    </message>
  </context>
  <context>
    <name>assay::Sidebar</name>
    <message>
      <source>Conversations</source>
      <translation>Conversaciones</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Datos</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Move to trash…</source>
      <translation>Mover a la papelera…</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Nueva conversación</translation>
    </message>
    <message>
      <source>No conversations yet.</source>
      <translation>Aún no hay conversaciones.</translation>
    </message>
    <message>
      <source>No tables yet.</source>
      <translation>Aún no hay tablas.</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>No hay coincidencias.</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>Notas del proyecto</translation>
    </message>
    <message>
      <source>Project: %1</source>
      <translation>Proyecto: %1</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Proyectos</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Cambiar nombre…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search all conversations</source>
      <translation>Buscar en todas las conversaciones</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Show its files</source>
      <translation>Mostrar sus archivos</translation>
    </message>
  </context>
  <context>
    <name>assay::Spinner</name>
    <message>
      <source>Working</source>
      <translation>Trabajando</translation>
    </message>
  </context>
  <context>
    <name>assay::StepHeader</name>
    <message>
      <source>%1 (edited)</source>
      <translation>%1 (editado)</translation>
    </message>
    <message>
      <source>A step before this one, or a table it reads, has changed since it ran.</source>
      <translation>Desde que se ejecutó, ha cambiado un paso anterior o una tabla que lee.</translation>
    </message>
    <message>
      <source>Actions for this step</source>
      <translation>Acciones de este paso</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>Contraer %1</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Copiar el código</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>Expandir %1</translation>
    </message>
    <message>
      <source>Failed · %1</source>
      <translation>Error · %1</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Interrumpido</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>Requiere aprobación</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>Sin ejecutar</translation>
    </message>
    <message>
      <source>Out of memory · %1</source>
      <translation>Sin memoria · %1</translation>
    </message>
    <message>
      <source>Out of time · %1</source>
      <translation>Tiempo agotado · %1</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Ejecutar de nuevo</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>Ejecutando…</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>Desactualizado</translation>
    </message>
    <message>
      <source>Stopped · %1</source>
      <translation>Detenido · %1</translation>
    </message>
    <message>
      <source>The sandbox profile that this step ran under.</source>
      <translation>El perfil del entorno aislado con el que se ejecutó este paso.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En espera</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Escribiendo…</translation>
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
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Claude wants to run this code in the sandbox.</source>
      <translation>Claude quiere ejecutar este código en el entorno aislado.</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>Rechazar</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>Run again under %1</source>
      <translation>Repetir con el perfil %1</translation>
    </message>
    <message>
      <source>Runs on the variables of the steps before it. Later steps go stale.</source>
      <translation>Usa las variables de los pasos anteriores. Los posteriores quedan desactualizados.</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>Código del paso</translation>
    </message>
    <message>
      <source>This step was interrupted before its result was saved.</source>
      <translation>Este paso se interrumpió antes de guardar su resultado.</translation>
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
      <translation>Su Python</translation>
    </message>
    <message>
      <source>Your SQL</source>
      <translation>Su SQL</translation>
    </message>
  </context>
  <context>
    <name>assay::TableImport</name>
    <message>
      <source>%1 changed while it was being read.</source>
      <translation>%1 cambió mientras se leía.</translation>
    </message>
    <message>
      <source>Add it again once it is complete.</source>
      <translation>Vuelva a añadirlo cuando esté completo.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableLibrary</name>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La tabla «%1» no tiene ninguna columna «%2».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>No hay ninguna tabla llamada «%1».</translation>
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
      <translation>Cancelar la lectura</translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>No se pudo leer</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Volver a leer el archivo</translation>
    </message>
    <message>
      <source>Reading… %1%</source>
      <translation>Leyendo… %1 %</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>Leyendo… %1 %, quedan %2</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Quitar…</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>El archivo ha cambiado</translation>
    </message>
  </context>
  <context>
    <name>assay::ThinkingRow</name>
    <message>
      <source>Claude's thinking</source>
      <translation>Razonamiento de Claude</translation>
    </message>
    <message>
      <source>Hide Claude's thinking</source>
      <translation>Ocultar el razonamiento de Claude</translation>
    </message>
    <message>
      <source>Show Claude's thinking</source>
      <translation>Mostrar el razonamiento de Claude</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Razonamiento</translation>
    </message>
  </context>
  <context>
    <name>assay::Transcript</name>
    <message>
      <source>Assay reran earlier steps to rebuild their variables, and these gave a different result than is shown above: %1.</source>
      <translation>Assay volvió a ejecutar pasos anteriores para reconstruir sus variables, y estos dieron un resultado distinto del que se muestra arriba: %1.</translation>
    </message>
    <message>
      <source>From here on Claude works from a summary of what came before.</source>
      <translation>A partir de aquí, Claude trabaja con un resumen de lo anterior.</translation>
    </message>
  </context>
  <context>
    <name>assay::TranscriptView</name>
    <message>
      <source>Conversation</source>
      <translation>Conversación</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>Ir al final</translation>
    </message>
    <message>
      <source>Position in the conversation</source>
      <translation>Posición en la conversación</translation>
    </message>
  </context>
  <context>
    <name>assay::Transport</name>
    <message>
      <source>The workspace id holds a character that no id has.</source>
      <translation>El ID de espacio de trabajo contiene un carácter no válido.</translation>
    </message>
    <message>
      <source>There is no API key.</source>
      <translation>No hay ninguna clave de API.</translation>
    </message>
  </context>
  <context>
    <name>assay::Turn</name>
    <message>
      <source>Claude stopped early, giving the reason “%1”.</source>
      <translation>Claude se detuvo antes de tiempo por el motivo «%1».</translation>
    </message>
    <message>
      <source>Claude's reply was malformed, so it was set aside.</source>
      <translation>La respuesta de Claude estaba mal formada y se descartó.</translation>
    </message>
    <message>
      <source>The conversation is too long to go on, and Claude gave no summary of it.</source>
      <translation>La conversación es demasiado larga para continuar, y Claude no proporcionó ningún resumen.</translation>
    </message>
  </context>
  <context>
    <name>assay::TurnEndRow</name>
    <message>
      <source>%1 tokens (%2 cached) · %3 ·</source>
      <translation>%1 tokens (%2 en caché) · %3 ·</translation>
    </message>
    <message>
      <source>Ask again on a new branch. This answer is kept.</source>
      <translation>Preguntar de nuevo en una rama nueva. Esta respuesta se conserva.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Copy the answer</source>
      <translation>Copiar la respuesta</translation>
    </message>
    <message>
      <source>Open Settings</source>
      <translation>Abrir Configuración</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>Ask about %1</source>
      <translation>Pregunte sobre %1</translation>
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
      <translation>Elegir archivos…</translation>
    </message>
    <message>
      <source>Connect Claude</source>
      <translation>Conectar con Claude</translation>
    </message>
    <message>
      <source>Drop a CSV file here</source>
      <translation>Suelte aquí un archivo CSV</translation>
    </message>
    <message>
      <source>Files are read on this computer, and code runs in a sandbox with no network.</source>
      <translation>Los archivos se leen en este equipo, y el código se ejecuta en un entorno aislado sin red.</translation>
    </message>
    <message>
      <source>Getting started</source>
      <translation>Primeros pasos</translation>
    </message>
    <message>
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. Python and SQL work without a key.</source>
      <translation>Para hacer preguntas hace falta una clave de API de Anthropic. Claude recibe entonces su pregunta, un resumen de cada tabla con sus primeras filas y los resultados de los pasos. Python y SQL funcionan sin clave.</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>Probar un ejemplo</translation>
    </message>
    <message>
      <source>Write a question below, or switch to Python or SQL to run your own code. Drop more files at any time.</source>
      <translation>Escriba una pregunta abajo, o cambie a Python o SQL para ejecutar su propio código. Puede soltar más archivos en cualquier momento.</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Sample orders</source>
      <translation>Pedidos de ejemplo</translation>
    </message>
    <message>
      <source>This project is still at work.</source>
      <translation>Este proyecto aún está trabajando.</translation>
    </message>
    <message>
      <source>Untitled project</source>
      <translation>Proyecto sin título</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Espere o deténgalo, y vuelva a intentarlo.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
    <message>
      <source>The result could not be written to standard output.</source>
      <translation>No se pudo escribir el resultado en la salida estándar.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::ConversationCommand</name>
    <message>
      <source>--continue needs --project with the folder of an existing project.</source>
      <translation>--continue necesita --project con la carpeta de un proyecto existente.</translation>
    </message>
    <message>
      <source>--out needs a folder.</source>
      <translation>--out necesita una carpeta.</translation>
    </message>
    <message>
      <source>--project needs a folder.</source>
      <translation>--project necesita una carpeta.</translation>
    </message>
    <message>
      <source>Add this file as a table. Repeatable.</source>
      <translation>Añadir este archivo como tabla. Se puede repetir.</translation>
    </message>
    <message>
      <source>Chart: %1</source>
      <translation>Gráfico: %1</translation>
    </message>
    <message>
      <source>Charts cannot be written to the folder %1.</source>
      <translation>No se pueden guardar gráficos en la carpeta %1.</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>Elija restricted, standard o large.</translation>
    </message>
    <message>
      <source>Keep the work in this project, made if missing.</source>
      <translation>Guardar el trabajo en este proyecto, que se crea si no existe.</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>Los límites del entorno aislado: restricted, standard (por defecto) o large.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>No hay ningún perfil llamado «%1».</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>Guardar los gráficos en esta carpeta (por defecto: una temporal nueva).</translation>
    </message>
  </context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Action</name>
    <message>
      <source>%1 so far</source>
      <translation>%1 hasta ahora</translation>
    </message>
    <message numerus="yes">
      <source>%Ln item(s)</source>
      <translation>
        <numerusform>%Ln elemento</numerusform>
        <numerusform>%Ln elementos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln line(s)</source>
      <translation>
        <numerusform>%Ln línea</numerusform>
        <numerusform>%Ln líneas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln coincidencia</numerusform>
        <numerusform>%Ln coincidencias</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln página</numerusform>
        <numerusform>%Ln páginas</numerusform>
      </translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Rechazado</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Falló</translation>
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
      <source>Running…</source>
      <translation>Ejecutando…</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Detenido</translation>
    </message>
    <message>
      <source>The search failed, giving the reason “%1”.</source>
      <translation>La búsqueda falló, con el motivo «%1».</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En espera</translation>
    </message>
  </context>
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
      <source>The request was not sent, because it could not be recorded.</source>
      <translation>La solicitud no se envió porque no se pudo registrar.</translation>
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
    <name>AttachedView</name>
    <message>
      <source>In schema-only mode, a step's result cannot be attached.</source>
      <translation>En el modo de solo esquema no se puede adjuntar el resultado de un paso.</translation>
    </message>
    <message>
      <source>This view cannot be attached: all its columns are hidden from Claude.</source>
      <translation>Esta vista no se puede adjuntar: todas sus columnas están ocultas a Claude.</translation>
    </message>
  </context>
  <context>
    <name>AuditChain</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
      <source>%1 is not an exported audit log.</source>
      <translation>%1 no es un registro de auditoría exportado.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 se guardó con una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>The audit log is empty.</source>
      <translation>El registro de auditoría está vacío.</translation>
    </message>
    <message>
      <source>The chain is broken. %1</source>
      <translation>La cadena está rota. %1</translation>
    </message>
    <message numerus="yes">
      <source>The chain of %Ln entry(s) is intact.</source>
      <translation>
        <numerusform>La cadena de %Ln entrada está intacta.</numerusform>
        <numerusform>La cadena de %Ln entradas está intacta.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>AuditCommand</name>
    <message>
      <source>%1 exists already, and is not replaced.</source>
      <translation>%1 ya existe y no se reemplaza.</translation>
    </message>
    <message>
      <source>--expect takes a hash of 64 hexadecimal digits.</source>
      <translation>--expect requiere un hash de 64 dígitos hexadecimales.</translation>
    </message>
    <message>
      <source>--export needs the name of a file.</source>
      <translation>--export necesita el nombre de un archivo.</translation>
    </message>
    <message>
      <source>Fail unless the log still holds this hash, noted earlier.</source>
      <translation>Fallar si el registro ya no contiene este hash, anotado antes.</translation>
    </message>
    <message>
      <source>Give either --project or --file.</source>
      <translation>Indique --project o --file.</translation>
    </message>
    <message>
      <source>Latest hash: %1</source>
      <translation>Último hash: %1</translation>
    </message>
    <message>
      <source>No entry has the expected hash. The log was rewritten or cut short, or it is another project's.</source>
      <translation>Ninguna entrada tiene el hash esperado. El registro se reescribió o se recortó, o es de otro proyecto.</translation>
    </message>
    <message>
      <source>Print every entry.</source>
      <translation>Mostrar todas las entradas.</translation>
    </message>
    <message>
      <source>Verify this exported log.</source>
      <translation>Verificar este registro exportado.</translation>
    </message>
    <message>
      <source>Verify this project's log.</source>
      <translation>Verificar el registro de este proyecto.</translation>
    </message>
    <message>
      <source>Write the log to this new file.</source>
      <translation>Escribir el registro en este archivo nuevo.</translation>
    </message>
  </context>
  <context>
    <name>AuditFault</name>
    <message>
      <source>Entry %1 does not follow from the one before it. One of the two was replaced.</source>
      <translation>La entrada %1 no enlaza con la anterior. Se reemplazó una de las dos.</translation>
    </message>
    <message>
      <source>Entry %1 is missing.</source>
      <translation>Falta la entrada %1.</translation>
    </message>
    <message>
      <source>Entry %1 was changed after it was written.</source>
      <translation>La entrada %1 se modificó después de escribirse.</translation>
    </message>
    <message>
      <source>The entries are out of order from entry %1 on.</source>
      <translation>Las entradas están desordenadas a partir de la %1.</translation>
    </message>
  </context>
  <context>
    <name>AuditWords</name>
    <message>
      <source>%1 hidden from Claude</source>
      <translation>%1 oculta a Claude</translation>
    </message>
    <message>
      <source>%1 no longer hidden</source>
      <translation>%1 ya no está oculta</translation>
    </message>
    <message>
      <source>%1 sent to %2</source>
      <translation>%1 enviados a %2</translation>
    </message>
    <message>
      <source>A conversation went to the trash</source>
      <translation>Una conversación fue a la papelera</translation>
    </message>
    <message>
      <source>Allowed despite hidden columns</source>
      <translation>Permitida pese a las columnas ocultas</translation>
    </message>
    <message>
      <source>An MCP client's code</source>
      <translation>Código de un cliente MCP</translation>
    </message>
    <message>
      <source>Another folder chosen</source>
      <translation>Se eligió otra carpeta</translation>
    </message>
    <message>
      <source>Claude's code</source>
      <translation>Código de Claude</translation>
    </message>
    <message>
      <source>Code may only read</source>
      <translation>El código solo puede leer</translation>
    </message>
    <message>
      <source>Code may write</source>
      <translation>El código puede escribir</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Conexión</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Rechazado</translation>
    </message>
    <message>
      <source>Deletion</source>
      <translation>Eliminación</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disco</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descarga</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>Vaciada</translation>
    </message>
    <message>
      <source>Extra folders allowed</source>
      <translation>Carpetas adicionales permitidas</translation>
    </message>
    <message>
      <source>Extra folders barred</source>
      <translation>Carpetas adicionales bloqueadas</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Falló</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminado</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>Instalado</translation>
    </message>
    <message>
      <source>Limit hit</source>
      <translation>Límite alcanzado</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>Out of memory</source>
      <translation>Memoria agotada</translation>
    </message>
    <message>
      <source>Out of time</source>
      <translation>Tiempo agotado</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Salida</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Carpeta de trabajo permanente</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>Privacidad</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Procesos</translation>
    </message>
    <message>
      <source>Processor time</source>
      <translation>Tiempo de procesador</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>Perfil</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>Denegado</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Quitado</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Solicitud</translation>
    </message>
    <message>
      <source>Schema-only mode off</source>
      <translation>Modo de solo esquema desactivado</translation>
    </message>
    <message>
      <source>Schema-only mode on</source>
      <translation>Modo de solo esquema activado</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Iniciado</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Detenido</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>Carpeta de trabajo temporal</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>Herramienta</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>Ilegible</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Dónde se ejecuta el código</translation>
    </message>
    <message>
      <source>Workspace</source>
      <translation>Carpeta de trabajo</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>Su código</translation>
    </message>
  </context>
  <context>
    <name>Backend</name>
    <message>
      <source>Container</source>
      <translation>Contenedor</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>Este equipo</translation>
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
    <name>Check</name>
    <message>
      <source>CPU limit</source>
      <translation>Límite de CPU</translation>
    </message>
    <message>
      <source>Disk limit</source>
      <translation>Límite de disco</translation>
    </message>
    <message>
      <source>Environment variables</source>
      <translation>Variables de entorno</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Carpetas adicionales</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>Instalación</translation>
    </message>
    <message>
      <source>Memory limit</source>
      <translation>Límite de memoria</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <source>Process limit</source>
      <translation>Límite de procesos</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Entorno de Python</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>Lectura de archivos</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>Entorno aislado</translation>
    </message>
    <message>
      <source>Time limit</source>
      <translation>Límite de tiempo</translation>
    </message>
    <message>
      <source>Writing files</source>
      <translation>Escritura de archivos</translation>
    </message>
  </context>
  <context>
    <name>CommandCall</name>
    <message>
      <source>There is no background command %1.</source>
      <translation>No existe el comando en segundo plano %1.</translation>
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
      <source>Run a recipe again, without Claude.</source>
      <translation>Volver a ejecutar una receta, sin Claude.</translation>
    </message>
    <message>
      <source>Run sandboxes for another computer, over ssh.</source>
      <translation>Ejecutar entornos aislados para otro equipo, por ssh.</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>Consulte «%1 --help».</translation>
    </message>
    <message>
      <source>Serve the sandbox and its tools to MCP clients.</source>
      <translation>Ofrecer el entorno aislado y sus herramientas a clientes MCP.</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
      <source>Show what a project has sent to Claude.</source>
      <translation>Mostrar lo que un proyecto ha enviado a Claude.</translation>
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
      <source>Verify, list or export a project's audit log.</source>
      <translation>Verificar, listar o exportar el registro de auditoría de un proyecto.</translation>
    </message>
    <message>
      <source>Write a conversation or the report to a file.</source>
      <translation>Escribir una conversación o el informe en un archivo.</translation>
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
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>Sobra el argumento «%1». Ponga entre comillas los que contengan espacios.</translation>
    </message>
  </context>
  <context>
    <name>Comparison</name>
    <message>
      <source>Every step gave the same result.</source>
      <translation>Todos los pasos dieron el mismo resultado.</translation>
    </message>
    <message>
      <source>Steps with another result: %L1.</source>
      <translation>Pasos con otro resultado: %L1.</translation>
    </message>
    <message>
      <source>The data is new.</source>
      <translation>Los datos son nuevos.</translation>
    </message>
    <message>
      <source>The data is the same as in the recipe.</source>
      <translation>Los datos son los mismos que en la receta.</translation>
    </message>
    <message>
      <source>Traced figures confirmed: %L1 of %L1.</source>
      <translation>Cifras rastreadas confirmadas: %L1 de %L1.</translation>
    </message>
    <message>
      <source>Traced figures that changed: %L1 of %L2.</source>
      <translation>Cifras rastreadas que cambiaron: %L1 de %L2.</translation>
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
    <name>ConnectionAttempt</name>
    <message>
      <source>%1 is allowed, but could not be reached.</source>
      <translation>%1 está permitido, pero no se pudo alcanzar.</translation>
    </message>
    <message>
      <source>A connection to %1 was allowed.</source>
      <translation>Se permitió una conexión a %1.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it is not on the allowed list.</source>
      <translation>Se bloqueó una conexión a %1 porque no está en la lista de permitidos.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it was not encrypted for that name.</source>
      <translation>Se bloqueó una conexión a %1 porque no estaba cifrada para ese nombre.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because rebuilding variables never repeats a request. Run that step again yourself.</source>
      <translation>Se bloqueó una conexión a %1 porque al reconstruir variables nunca se repite una solicitud. Vuelva a ejecutar ese paso usted.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because that name leads to this computer or a private network.</source>
      <translation>Se bloqueó una conexión a %1 porque ese nombre lleva a este equipo o a una red privada.</translation>
    </message>
    <message>
      <source>A connection to %1 was cut off, because the sandbox had sent too much.</source>
      <translation>Se cortó una conexión a %1 porque el entorno aislado había enviado demasiado.</translation>
    </message>
    <message>
      <source>A connection was blocked, because it named no valid destination.</source>
      <translation>Se bloqueó una conexión porque no indicaba un destino válido.</translation>
    </message>
    <message>
      <source>A connection was blocked, because too many were open at once.</source>
      <translation>Se bloqueó una conexión porque había demasiadas abiertas a la vez.</translation>
    </message>
  </context>
  <context>
    <name>ContainerSettings</name>
    <message>
      <source>A file that was written in the container did not reach this computer.</source>
      <translation>Un archivo escrito en el contenedor no llegó a este equipo.</translation>
    </message>
    <message>
      <source>Check that the engine is running and can reach the network.</source>
      <translation>Compruebe que el motor está en marcha y tiene acceso a la red.</translation>
    </message>
    <message>
      <source>The image was not built (%1).</source>
      <translation>No se creó la imagen (%1).</translation>
    </message>
    <message>
      <source>Use letters, digits and the signs . _ - / : and @.</source>
      <translation>Use letras, dígitos y los signos . _ - / : y @.</translation>
    </message>
    <message>
      <source>Write each as --name=value, with one of these names: %1.</source>
      <translation>Escriba cada una como --nombre=valor, con uno de estos nombres: %1.</translation>
    </message>
    <message>
      <source>“%1” is not an engine option that Assay accepts.</source>
      <translation>«%1» no es una opción del motor que Assay acepte.</translation>
    </message>
    <message>
      <source>“%1” is not the name of an image.</source>
      <translation>«%1» no es un nombre de imagen.</translation>
    </message>
  </context>
  <context>
    <name>ContentWords</name>
    <message numerus="yes">
      <source>%Ln hidden column(s) left out.</source>
      <translation>
        <numerusform>Se omite %Ln columna oculta.</numerusform>
        <numerusform>Se omiten %Ln columnas ocultas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) as shown: %1 in all.</source>
      <translation>
        <numerusform>%Ln tabla de resultados tal como se ve: %1 en total.</numerusform>
        <numerusform>%Ln tablas de resultados tal como se ven: %1 en total.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) at full length: %1 in all.</source>
      <translation>
        <numerusform>%Ln tabla de resultados completa: %1 en total.</numerusform>
        <numerusform>%Ln tablas de resultados completas: %1 en total.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every step that the results rest on, with its output.</source>
      <translation>Todos los pasos en que se basan los resultados, con su salida.</translation>
    </message>
    <message>
      <source>Of the input files, only names, hashes and import notices.</source>
      <translation>De los archivos de entrada, solo nombres, hashes y avisos de importación.</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1.</source>
      <translation>Partes omitidas por ser anteriores a una ocultación: %L1.</translation>
    </message>
    <message numerus="yes">
      <source>The whole table %1: %2, %Ln column(s).</source>
      <translation>
        <numerusform>Toda la tabla %1: %2, %Ln columna.</numerusform>
        <numerusform>Toda la tabla %1: %2, %Ln columnas.</numerusform>
      </translation>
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
    <name>DataArguments</name>
    <message>
      <source>--data needs a file or a folder.</source>
      <translation>--data necesita un archivo o una carpeta.</translation>
    </message>
    <message>
      <source>--set must follow the --data that it is for.</source>
      <translation>--set debe ir después del --data al que se aplica.</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set admite KEY=VALUE, no «%1».</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 no es un proyecto de Assay.</translation>
    </message>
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
      <source>No temporary folder could be made: %1</source>
      <translation>No se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>El programa auxiliar es %1 y Python es %2.</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>Elija restricted, standard, large o custom.</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>ERROR</translation>
    </message>
    <message>
      <source>Only local and container can be tested from here.</source>
      <translation>Desde aquí solo se pueden probar local y container.</translation>
    </message>
    <message>
      <source>The profile to test: restricted, standard, large or custom. Without it, that of new conversations.</source>
      <translation>El perfil que se prueba: restricted, standard, large o custom. Si se omite, el de las conversaciones nuevas.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>No hay ningún perfil llamado «%1».</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>Para probar el entorno aislado de un servidor, ejecute «assay doctor» en él.</translation>
    </message>
    <message>
      <source>Where to test it: local (default) or container.</source>
      <translation>Dónde probarlo: local (predeterminado) o container.</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>bien</translation>
    </message>
  </context>
  <context>
    <name>Document</name>
    <message>
      <source>%1 (it failed, and only its start took effect)</source>
      <translation>%1 (falló y solo tuvo efecto su comienzo)</translation>
    </message>
    <message>
      <source>Long tables left out: %1</source>
      <translation>Tablas largas omitidas: %1</translation>
    </message>
    <message>
      <source>Out of date: a step or a table that this rests on has changed since.</source>
      <translation>Desactualizado: un paso o una tabla en que se basa ha cambiado desde entonces.</translation>
    </message>
    <message>
      <source>This analysis also used commands or workspace files. A notebook, a script or a recipe repeats only its Python and SQL, and does not carry those files.</source>
      <translation>Este análisis también usó comandos o archivos de las carpetas de trabajo. Un cuaderno, un script o una receta solo repite su Python y su SQL, y no incluye esos archivos.</translation>
    </message>
  </context>
  <context>
    <name>DocumentBuilder</name>
    <message>
      <source>Left out, because it may hold values of columns that were hidden afterwards.</source>
      <translation>Se omite porque puede contener valores de columnas ocultadas después.</translation>
    </message>
    <message>
      <source>Left out, because its conversation was deleted.</source>
      <translation>Se omite porque su conversación se eliminó.</translation>
    </message>
    <message>
      <source>Left out, because its step no longer shows it.</source>
      <translation>Se omite porque su paso ya no lo muestra.</translation>
    </message>
    <message>
      <source>Pin an answer, a table or a chart.</source>
      <translation>Fije una respuesta, una tabla o un gráfico.</translation>
    </message>
    <message>
      <source>The report is empty.</source>
      <translation>El informe está vacío.</translation>
    </message>
  </context>
  <context>
    <name>DownloadAddress</name>
    <message>
      <source>%1 is not a public host with https on its usual port.</source>
      <translation>%1 no es un host público con https en su puerto habitual.</translation>
    </message>
    <message>
      <source>A token for the host can be saved in Settings.</source>
      <translation>En Configuración se puede guardar un token para el host.</translation>
    </message>
    <message>
      <source>An address may have at most %1 characters.</source>
      <translation>Una dirección puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
      <source>An address may not hold a login.</source>
      <translation>Una dirección no puede contener credenciales.</translation>
    </message>
    <message>
      <source>Give a whole one that begins with https://.</source>
      <translation>Indique una completa que empiece por https://.</translation>
    </message>
    <message>
      <source>It can be reached only if it is listed among the own hosts in Settings.</source>
      <translation>Solo se puede acceder a él si figura en Configuración, en Hosts propios.</translation>
    </message>
    <message>
      <source>That is not a valid address.</source>
      <translation>Esa dirección no es válida.</translation>
    </message>
  </context>
  <context>
    <name>DownloadCall</name>
    <message>
      <source>Downloads are turned off in Settings.</source>
      <translation>Las descargas están desactivadas en Configuración.</translation>
    </message>
    <message>
      <source>Nobody can approve a download on the command line.</source>
      <translation>En la línea de comandos nadie puede aprobar una descarga.</translation>
    </message>
    <message>
      <source>The Restricted profile allows no downloads.</source>
      <translation>El perfil Restringido no permite descargas.</translation>
    </message>
    <message>
      <source>The server is asked for the branch %1.</source>
      <translation>Se pide al servidor la rama %1.</translation>
    </message>
    <message>
      <source>The server sees the whole address. Up to %1 is saved to the workspace as %2.</source>
      <translation>El servidor ve la dirección completa. Se guardan hasta %1 en la carpeta de trabajo como %2.</translation>
    </message>
    <message>
      <source>Your token for this host is sent with the request.</source>
      <translation>Su token para este host se envía con la solicitud.</translation>
    </message>
  </context>
  <context>
    <name>DownloadMessages</name>
    <message>
      <source>%1 answered with status %2.</source>
      <translation>%1 respondió con el estado %2.</translation>
    </message>
    <message>
      <source>%1 redirects the request again and again.</source>
      <translation>%1 redirige la solicitud una y otra vez.</translation>
    </message>
    <message>
      <source>%1 redirects to an address that cannot be used.</source>
      <translation>%1 redirige a una dirección que no se puede usar.</translation>
    </message>
    <message>
      <source>%1 sent nothing for %2, so nothing was kept.</source>
      <translation>%1 no envió nada durante %2, así que no se conservó nada.</translation>
    </message>
    <message>
      <source>A download may reach only the host that was approved.</source>
      <translation>Una descarga solo puede acceder al host aprobado.</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was downloaded.</source>
      <translation>Cancelado. No se descargó nada.</translation>
    </message>
    <message>
      <source>Check the address, and the host's token in Settings.</source>
      <translation>Compruebe la dirección y, en Configuración, el token del host.</translation>
    </message>
    <message>
      <source>Check the address.</source>
      <translation>Compruebe la dirección.</translation>
    </message>
    <message>
      <source>Check the address. If it is private, save a token for the host in Settings.</source>
      <translation>Compruebe la dirección. Si es privada, guarde un token para el host en Configuración.</translation>
    </message>
    <message>
      <source>Download an archive of the repository.</source>
      <translation>Descargue un archivo comprimido del repositorio.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>If you trust it, list it among the own hosts in Settings.</source>
      <translation>Si confía en él, añádalo en Configuración, en Hosts propios.</translation>
    </message>
    <message>
      <source>If your organisation issued it, add the issuer to the system's certificates, or name its file in SSL_CERT_FILE.</source>
      <translation>Si lo emitió su organización, añada el emisor a los certificados del sistema o indique su archivo en SSL_CERT_FILE.</translation>
    </message>
    <message>
      <source>Install it, or download an archive of the repository.</source>
      <translation>Instálelo o descargue un archivo comprimido del repositorio.</translation>
    </message>
    <message>
      <source>Nothing can be cloned on macOS, where a sandbox cannot start git.</source>
      <translation>No se puede clonar nada en macOS, donde un entorno aislado no puede iniciar git.</translation>
    </message>
    <message>
      <source>Nothing can be downloaded under reduced isolation, which is always offline.</source>
      <translation>No se puede descargar nada con aislamiento reducido, que siempre funciona sin conexión.</translation>
    </message>
    <message>
      <source>The address redirects to another host, which needs an approval of its own: %1</source>
      <translation>La dirección redirige a otro host, que necesita su propia aprobación: %1</translation>
    </message>
    <message>
      <source>The answer of %1 holds your token, so nothing was kept.</source>
      <translation>La respuesta de %1 contiene su token, así que no se conservó nada.</translation>
    </message>
    <message>
      <source>The certificate of %1 is not trusted.</source>
      <translation>El certificado de %1 no es de confianza.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>El disco está lleno.</translation>
    </message>
    <message>
      <source>The download failed: %1</source>
      <translation>La descarga falló: %1</translation>
    </message>
    <message>
      <source>The download is larger than the limit of %1, so nothing was kept.</source>
      <translation>La descarga supera el límite de %1, así que no se conservó nada.</translation>
    </message>
    <message>
      <source>The download was cut off, so nothing was kept.</source>
      <translation>La descarga se cortó, así que no se conservó nada.</translation>
    </message>
    <message>
      <source>The download was stopped after %1.</source>
      <translation>La descarga se detuvo al cabo de %1.</translation>
    </message>
    <message>
      <source>The download was stopped, because it needed too much memory.</source>
      <translation>La descarga se detuvo porque necesitaba demasiada memoria.</translation>
    </message>
    <message>
      <source>The repository has more than the limit of %1 files and folders, so nothing was kept.</source>
      <translation>El repositorio supera el límite de %1 archivos y carpetas, así que no se conservó nada.</translation>
    </message>
    <message>
      <source>The repository has no branch or tag named %1.</source>
      <translation>El repositorio no tiene ninguna rama ni etiqueta llamada %1.</translation>
    </message>
    <message>
      <source>The repository is empty, or has no default branch.</source>
      <translation>El repositorio está vacío o no tiene rama predeterminada.</translation>
    </message>
    <message>
      <source>There is no git repository at that address.</source>
      <translation>No hay ningún repositorio git en esa dirección.</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>Inténtelo de nuevo más tarde.</translation>
    </message>
    <message>
      <source>git is not installed on this computer.</source>
      <translation>git no está instalado en este equipo.</translation>
    </message>
  </context>
  <context>
    <name>DownloadRequest</name>
    <message>
      <source>Give one of at most %1 bytes, with no folder and no dot or hyphen at its start.</source>
      <translation>Indique uno de %1 bytes como máximo, sin carpeta y sin punto ni guion al principio.</translation>
    </message>
    <message>
      <source>That is not the name of a branch or a tag.</source>
      <translation>Ese no es un nombre de rama ni de etiqueta.</translation>
    </message>
    <message>
      <source>That name cannot be used in the workspace.</source>
      <translation>Ese nombre no se puede usar en la carpeta de trabajo.</translation>
    </message>
    <message>
      <source>The address of a repository may not have a query.</source>
      <translation>La dirección de un repositorio no puede tener parámetros de consulta.</translation>
    </message>
  </context>
  <context>
    <name>DownloadStaging</name>
    <message>
      <source>The download could not be put in the workspace: %1.</source>
      <translation>No se pudo colocar la descarga en la carpeta de trabajo: %1.</translation>
    </message>
    <message>
      <source>The download left something other than plain files, so nothing was kept.</source>
      <translation>La descarga dejó algo distinto de archivos normales, así que no se conservó nada.</translation>
    </message>
  </context>
  <context>
    <name>ExportCommand</name>
    <message>
      <source>--%1 applies only to a recipe.</source>
      <translation>--%1 solo se aplica a una receta.</translation>
    </message>
    <message>
      <source>--%1 is missing.</source>
      <translation>Falta --%1.</translation>
    </message>
    <message>
      <source>--brief applies only to a PDF.</source>
      <translation>--brief solo se aplica a un PDF.</translation>
    </message>
    <message>
      <source>--no-code does not apply to a notebook, a script or a recipe.</source>
      <translation>--no-code no se aplica a un cuaderno, un script ni una receta.</translation>
    </message>
    <message>
      <source>Export the project's report in place of the conversation.</source>
      <translation>Exportar el informe del proyecto en lugar de la conversación.</translation>
    </message>
    <message>
      <source>Include hidden columns, and all that is older than their hiding.</source>
      <translation>Incluir las columnas ocultas y todo lo anterior a su ocultación.</translation>
    </message>
    <message>
      <source>Leave the steps' code out.</source>
      <translation>Omitir el código de los pasos.</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1. --include-hidden includes them.</source>
      <translation>Partes omitidas por ser anteriores a una ocultación: %L1. --include-hidden las incluye.</translation>
    </message>
    <message>
      <source>Put only the text, charts and short tables into the PDF.</source>
      <translation>Incluir en el PDF solo el texto, los gráficos y las tablas cortas.</translation>
    </message>
    <message>
      <source>Put the tables into the recipe.</source>
      <translation>Incluir las tablas en la receta.</translation>
    </message>
    <message>
      <source>The file to write. Its ending picks the format: html, pdf, xlsx, ipynb, py, assay, csv or parquet.</source>
      <translation>El archivo que se escribe. Su extensión elige el formato: html, pdf, xlsx, ipynb, py, assay, csv o parquet.</translation>
    </message>
    <message>
      <source>The project whose latest conversation to export.</source>
      <translation>El proyecto cuya última conversación se exporta.</translation>
    </message>
    <message>
      <source>There is no project in %1.</source>
      <translation>No hay ningún proyecto en %1.</translation>
    </message>
  </context>
  <context>
    <name>ExportWording</name>
    <message>
      <source>%1 could not be written: %2</source>
      <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
      <source>%1 was not written, because a stored table is damaged.</source>
      <translation>No se escribió %1 porque una tabla guardada está dañada.</translation>
    </message>
    <message>
      <source>An Excel sheet holds at most %1 columns.</source>
      <translation>Una hoja de Excel admite como máximo %1 columnas.</translation>
    </message>
    <message>
      <source>Assay writes at most %1 sheets to a workbook.</source>
      <translation>Assay escribe como máximo %1 hojas en un libro.</translation>
    </message>
    <message>
      <source>Export fewer tables and charts, or fewer rows.</source>
      <translation>Exporte menos tablas y gráficos, o menos filas.</translation>
    </message>
    <message>
      <source>Export the table as CSV or Parquet.</source>
      <translation>Exporte la tabla como CSV o Parquet.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Printed lines left out: %1.</source>
      <translation>Líneas de salida omitidas: %1.</translation>
    </message>
    <message>
      <source>Rows that continue on further sheets, because one holds 1,048,575: %1.</source>
      <translation>Filas que siguen en otras hojas, porque en una caben 1 048 575: %1.</translation>
    </message>
    <message>
      <source>Run its step again, or add its file again.</source>
      <translation>Vuelva a ejecutar su paso o añada de nuevo su archivo.</translation>
    </message>
    <message>
      <source>Texts cut at Excel’s limit of 32,767 characters: %1.</source>
      <translation>Textos recortados al límite de Excel de 32 767 caracteres: %1.</translation>
    </message>
    <message>
      <source>Texts that got an apostrophe in front, so that no spreadsheet runs them as formulas: %1.</source>
      <translation>Textos precedidos de un apóstrofo para que ninguna hoja de cálculo los ejecute como fórmulas: %1.</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being written.</source>
      <translation>El disco se llenó mientras se escribía %1.</translation>
    </message>
    <message>
      <source>The table was not kept at full length. Rows written: %1.</source>
      <translation>La tabla no se conservó completa. Filas escritas: %1.</translation>
    </message>
    <message>
      <source>Values written as text, because Excel holds no infinity, no more than 15 digits and no date before March 1900: %1.</source>
      <translation>Valores escritos como texto, porque Excel no admite infinito, más de 15 dígitos ni fechas anteriores a marzo de 1900: %1.</translation>
    </message>
  </context>
  <context>
    <name>ExportWords</name>
    <message>
      <source>No step shows a table, so there is none to export.</source>
      <translation>Ningún paso muestra una tabla, así que no hay ninguna que exportar.</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>Ábrala en la cuadrícula y expórtela desde allí.</translation>
    </message>
    <message>
      <source>The ending of %1 names no format.</source>
      <translation>La extensión de %1 no indica ningún formato.</translation>
    </message>
    <message>
      <source>The last table was not kept at full length.</source>
      <translation>La última tabla no se conservó completa.</translation>
    </message>
    <message>
      <source>Use one of these: %1.</source>
      <translation>Use una de estas: %1.</translation>
    </message>
  </context>
  <context>
    <name>FetchProgress</name>
    <message>
      <source>Asking the package index…</source>
      <translation>Consultando el índice de paquetes…</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>Descargando %1…</translation>
    </message>
    <message>
      <source>Downloading %1… %2 so far</source>
      <translation>Descargando %1… %2 hasta ahora</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>Preparando…</translation>
    </message>
    <message>
      <source>Unpacking…</source>
      <translation>Descomprimiendo…</translation>
    </message>
  </context>
  <context>
    <name>FetcherMessages</name>
    <message>
      <source>%1 could not be reached.</source>
      <translation>No se pudo alcanzar %1.</translation>
    </message>
    <message>
      <source>%1 was not installed, because a module named %2 is already here.</source>
      <translation>No se instaló %1 porque ya hay un módulo llamado %2.</translation>
    </message>
    <message>
      <source>A download did not match its checksum, so nothing was installed.</source>
      <translation>Una descarga no coincidió con su suma de comprobación, así que no se instaló nada.</translation>
    </message>
    <message>
      <source>An install may reach only the package index and its file host.</source>
      <translation>Una instalación solo puede acceder al índice de paquetes y a su servidor de archivos.</translation>
    </message>
    <message>
      <source>Ask for a version that works with it.</source>
      <translation>Pida una versión compatible con él.</translation>
    </message>
    <message>
      <source>Assay installs only wheels, because other packages run code as they install.</source>
      <translation>Assay solo instala wheels, porque los demás paquetes ejecutan código al instalarse.</translation>
    </message>
    <message>
      <source>Check its spelling.</source>
      <translation>Revise cómo se escribe.</translation>
    </message>
    <message>
      <source>Check pip's configuration, which “pip config debug” shows.</source>
      <translation>Revise la configuración de pip, que muestra «pip config debug».</translation>
    </message>
    <message>
      <source>Check your connection and try again.</source>
      <translation>Revise su conexión e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Nothing can be installed under reduced isolation, which is always offline.</source>
      <translation>No se puede instalar nada con aislamiento reducido, que nunca tiene conexión.</translation>
    </message>
    <message>
      <source>That would replace %1, which is already installed.</source>
      <translation>Eso reemplazaría %1, que ya está instalado.</translation>
    </message>
    <message>
      <source>The Python runtime lacks pip.</source>
      <translation>Al entorno de Python le falta pip.</translation>
    </message>
    <message>
      <source>The certificate of the package index %1 is not trusted.</source>
      <translation>El certificado del índice de paquetes %1 no es de confianza.</translation>
    </message>
    <message>
      <source>The certificates in %1 could not be read.</source>
      <translation>No se pudieron leer los certificados de %1.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>El disco está lleno.</translation>
    </message>
    <message>
      <source>The install failed: %1</source>
      <translation>La instalación falló: %1</translation>
    </message>
    <message>
      <source>The install was stopped after an hour.</source>
      <translation>La instalación se detuvo al cabo de una hora.</translation>
    </message>
    <message>
      <source>The install was stopped, because it needed too much memory.</source>
      <translation>La instalación se detuvo porque necesitaba demasiada memoria.</translation>
    </message>
    <message>
      <source>The install was stopped, because it took more than %1 of disk.</source>
      <translation>La instalación se detuvo porque ocupaba más de %1 de disco.</translation>
    </message>
    <message>
      <source>The package index %1 answered with error %2.</source>
      <translation>El índice de paquetes %1 respondió con el error %2.</translation>
    </message>
    <message>
      <source>The package index %1 refused your login.</source>
      <translation>El índice de paquetes %1 rechazó sus credenciales.</translation>
    </message>
    <message>
      <source>The package index has no package named %1.</source>
      <translation>El índice de paquetes no tiene ningún paquete llamado %1.</translation>
    </message>
    <message>
      <source>The package index has no wheel of %1 for this computer.</source>
      <translation>El índice de paquetes no tiene un wheel de %1 para este equipo.</translation>
    </message>
    <message>
      <source>These packages need versions that conflict with each other.</source>
      <translation>Estos paquetes necesitan versiones incompatibles entre sí.</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>Inténtelo de nuevo más tarde.</translation>
    </message>
    <message>
      <source>pip is set to use no package index.</source>
      <translation>pip está configurado para no usar ningún índice de paquetes.</translation>
    </message>
    <message>
      <source>pip's configuration could not be read.</source>
      <translation>No se pudo leer la configuración de pip.</translation>
    </message>
    <message>
      <source>pip's package index %1 is not an http or https address.</source>
      <translation>El índice de paquetes de pip, %1, no es una dirección http ni https.</translation>
    </message>
  </context>
  <context>
    <name>FigureWords</name>
    <message>
      <source>Line %1</source>
      <translation>Línea %1</translation>
    </message>
    <message>
      <source>Not computed by any step: %1</source>
      <translation>Ningún paso lo calculó: %1</translation>
    </message>
    <message>
      <source>Number of columns</source>
      <translation>Número de columnas</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Número de filas</translation>
    </message>
    <message>
      <source>Row %1</source>
      <translation>Fila %1</translation>
    </message>
    <message>
      <source>Row warning</source>
      <translation>Aviso sobre filas</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>Paso %1</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>Paso %1: %2</translation>
    </message>
  </context>
  <context>
    <name>FileContent</name>
    <message>
      <source>%1 × %2 pixels</source>
      <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
      <source>Assay follows no link in a workspace.</source>
      <translation>Assay no sigue ningún enlace en una carpeta de trabajo.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Enlace</translation>
    </message>
    <message>
      <source>No preview</source>
      <translation>Sin vista previa</translation>
    </message>
    <message>
      <source>The first %1 are shown.</source>
      <translation>Se muestran los primeros %1.</translation>
    </message>
    <message>
      <source>There is no preview of this kind of file. Save a copy to open it.</source>
      <translation>No hay vista previa para este tipo de archivo. Guarde una copia para abrirlo.</translation>
    </message>
    <message>
      <source>This file is empty</source>
      <translation>Este archivo está vacío</translation>
    </message>
    <message>
      <source>This is not a regular file, or its name is not valid text.</source>
      <translation>No es un archivo normal, o su nombre no es texto válido.</translation>
    </message>
    <message>
      <source>This picture is damaged, or is over the limit of %1 or %2 million pixels.</source>
      <translation>Esta imagen está dañada o supera el límite de %1 o de %2 millones de píxeles.</translation>
    </message>
  </context>
  <context>
    <name>FileItem</name>
    <message>
      <source>Link</source>
      <translation>Enlace</translation>
    </message>
    <message>
      <source>No files</source>
      <translation>No hay archivos</translation>
    </message>
    <message>
      <source>Only %1 entries are listed.</source>
      <translation>Solo se muestran %1 entradas.</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Trash, which code can read</source>
      <translation>Papelera, que el código puede leer</translation>
    </message>
  </context>
  <context>
    <name>FileTypes</name>
    <message>
      <source>Compressed files</source>
      <translation>Archivos comprimidos</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>Archivos JSON</translation>
    </message>
    <message>
      <source>Parquet and Arrow files</source>
      <translation>Archivos Parquet y Arrow</translation>
    </message>
    <message>
      <source>SQLite databases</source>
      <translation>Bases de datos SQLite</translation>
    </message>
    <message>
      <source>Text tables</source>
      <translation>Tablas de texto</translation>
    </message>
    <message>
      <source>Workbooks</source>
      <translation>Libros de cálculo</translation>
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
    <name>FitWords</name>
    <message>
      <source>%1 lacks the column “%2”.</source>
      <translation>A %1 le falta la columna «%2».</translation>
    </message>
    <message>
      <source>In %1, the column “%2” has the type %3 and not %4.</source>
      <translation>En %1, la columna «%2» es de tipo %3 y no %4.</translation>
    </message>
    <message>
      <source>The file for %1 has no column “%2”.</source>
      <translation>El archivo de %1 no tiene la columna «%2».</translation>
    </message>
    <message>
      <source>The recipe expects no column “%1” in %2.</source>
      <translation>La receta no espera ninguna columna «%1» en %2.</translation>
    </message>
    <message>
      <source>“%1” cannot stand for two columns.</source>
      <translation>«%1» no puede sustituir a dos columnas.</translation>
    </message>
  </context>
  <context>
    <name>FormatWording</name>
    <message>
      <source>%1 gave different values each time it was read.</source>
      <translation>%1 dio valores distintos en cada lectura.</translation>
    </message>
    <message>
      <source>%1 has more than %2 layers of packing.</source>
      <translation>%1 tiene más de %2 niveles de compresión anidados.</translation>
    </message>
    <message>
      <source>%1 has no sheet, table or file named “%2”.</source>
      <translation>%1 no tiene ninguna hoja, tabla ni archivo con el nombre «%2».</translation>
    </message>
    <message>
      <source>%1 holds %2 files; the limit is %3.</source>
      <translation>%1 contiene %2 archivos; el límite es %3.</translation>
    </message>
    <message>
      <source>%1 holds more than %2 of JSON that is not a list of records.</source>
      <translation>%1 contiene más de %2 de JSON que no es una lista de registros.</translation>
    </message>
    <message>
      <source>%1 holds no table.</source>
      <translation>%1 no contiene ninguna tabla.</translation>
    </message>
    <message>
      <source>%1 is damaged or incomplete (%2: %3).</source>
      <translation>%1 está dañado o incompleto (%2: %3).</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 tiene el formato %2, que Assay no lee.</translation>
    </message>
    <message>
      <source>%1 is protected by a password.</source>
      <translation>%1 está protegido con contraseña.</translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2, the limit for a file of its size.</source>
      <translation>Al descomprimirse, %1 supera %2, el límite para un archivo de su tamaño.</translation>
    </message>
    <message>
      <source>A sheet of %1 spans more than the limit of %2 cells.</source>
      <translation>Una hoja de %1 supera el límite de %2 celdas.</translation>
    </message>
    <message>
      <source>A view in %1 gave no rows for %2 seconds.</source>
      <translation>Una vista de %1 no devolvió filas durante %2 segundos.</translation>
    </message>
    <message>
      <source>A view in %1 has more than the limit of %2 rows.</source>
      <translation>Una vista de %1 supera el límite de %2 filas.</translation>
    </message>
    <message>
      <source>Any cells with an error such as #N/A were read as missing.</source>
      <translation>Si había celdas con un error como #N/A, se leyeron como valores ausentes.</translation>
    </message>
    <message>
      <source>Binary values in %1 are written as hexadecimal text.</source>
      <translation>Los valores binarios de %1 se escriben como texto hexadecimal.</translation>
    </message>
    <message>
      <source>Cells with an error such as %1 were read as missing: %2 in all.</source>
      <translation>Las celdas con un error como %1 se leyeron como valores ausentes: %2 en total.</translation>
    </message>
    <message>
      <source>Choose its encoding in the import options, or save it as UTF-8.</source>
      <translation>Elija su codificación en las opciones de importación o guárdelo como UTF-8.</translation>
    </message>
    <message>
      <source>Copy, download or export it again.</source>
      <translation>Vuelva a copiarlo, descargarlo o exportarlo.</translation>
    </message>
    <message>
      <source>Delete any stray cells far from the table, or save it as CSV.</source>
      <translation>Elimine las celdas sueltas alejadas de la tabla o guárdela como CSV.</translation>
    </message>
    <message>
      <source>Export it as JSON Lines, or as an array with one object for each row.</source>
      <translation>Expórtelo como JSON Lines o como una matriz con un objeto por fila.</translation>
    </message>
    <message>
      <source>Files that hold no table were left out: %1.</source>
      <translation>Se omitieron los archivos que no contienen ninguna tabla: %1.</translation>
    </message>
    <message>
      <source>Files with different columns were left out: %1.</source>
      <translation>Se omitieron los archivos con otras columnas: %1.</translation>
    </message>
    <message>
      <source>Formulas without a saved result were read as missing: %1 in all. To calculate them, open the workbook and save it.</source>
      <translation>Las fórmulas sin resultado guardado se leyeron como valores ausentes: %1 en total. Para calcularlas, abra el libro y guárdelo.</translation>
    </message>
    <message>
      <source>Further notices on single files are not shown: %1.</source>
      <translation>Otros avisos sobre archivos concretos que no se muestran: %1.</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>Indique un nombre como utf-8, utf-16-le, windows-1251 o shift_jis.</translation>
    </message>
    <message>
      <source>It holds %1.</source>
      <translation>Contiene %1.</translation>
    </message>
    <message>
      <source>Labels in merged cells were repeated in each of their rows.</source>
      <translation>Las etiquetas de las celdas combinadas se repitieron en cada una de sus filas.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>La línea %1 de %2 no es texto %3 válido.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid JSON.</source>
      <translation>La línea %1 de %2 no es JSON válido.</translation>
    </message>
    <message>
      <source>Lines that are not complete JSON records were set aside: %1 in all, starting with line %2.</source>
      <translation>Se apartaron las líneas que no son registros JSON completos: %1 en total, a partir de la línea %2.</translation>
    </message>
    <message>
      <source>NaN in %1 was read as missing.</source>
      <translation>NaN se leyó como valor ausente en %1.</translation>
    </message>
    <message>
      <source>Numbers stored as text in %1 were read as numbers.</source>
      <translation>Los números guardados como texto en %1 se leyeron como números.</translation>
    </message>
    <message>
      <source>Save a copy without the password and add that.</source>
      <translation>Guarde una copia sin contraseña y añádala.</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>Guarde la tabla como CSV y añada ese archivo.</translation>
    </message>
    <message>
      <source>Some objects repeat %1. Each further value has a numbered column of its own.</source>
      <translation>Algunos objetos repiten %1. Cada valor adicional tiene su propia columna numerada.</translation>
    </message>
    <message>
      <source>The JSON in %1 breaks off at line %2.</source>
      <translation>El JSON de %1 se interrumpe en la línea %2.</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in row %3.</source>
      <translation>La columna «%1» se conservó como texto debido a «%2» en la fila %3.</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>El archivo no está en UTF-8, así que se leyó como %1. Compruebe que las letras se ven bien.</translation>
    </message>
    <message>
      <source>The file mixes UTF-8 with another encoding, first in line %1. Those cells were read as %2. Check that their letters look right.</source>
      <translation>El archivo mezcla UTF-8 con otra codificación, por primera vez en la línea %1. Esas celdas se leyeron como %2. Compruebe que las letras se vean bien.</translation>
    </message>
    <message>
      <source>The files differ in their columns: the rows from %1 have no values for %2.</source>
      <translation>Los archivos difieren en sus columnas: las filas de %1 no tienen valores para %2.</translation>
    </message>
    <message>
      <source>The files disagree on the type of %1, so all values are text.</source>
      <translation>Los archivos no coinciden en el tipo de %1, por lo que todos los valores son texto.</translation>
    </message>
    <message>
      <source>The first is %1.</source>
      <translation>La primera es %1.</translation>
    </message>
    <message>
      <source>The option “%1” does not apply to %2.</source>
      <translation>La opción «%1» no se aplica a %2.</translation>
    </message>
    <message>
      <source>The options are: %1.</source>
      <translation>Las opciones son: %1.</translation>
    </message>
    <message>
      <source>The rows were taken from “%1”, leaving out %2.</source>
      <translation>Las filas se tomaron de «%1», omitiendo %2.</translation>
    </message>
    <message>
      <source>The sheet “%1” of %2 is empty.</source>
      <translation>La hoja «%1» de %2 está vacía.</translation>
    </message>
    <message>
      <source>The sheets of %1 take more than the limit of %2.</source>
      <translation>Las hojas de %1 superan el límite de %2.</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>Descomprímalo y añada los archivos que contiene.</translation>
    </message>
    <message>
      <source>Wait until it has been written, or add a copy.</source>
      <translation>Espere a que termine de escribirse o añada una copia.</translation>
    </message>
    <message>
      <source>“%1” in row %2 of %3 does not fit the type chosen for the column “%4”.</source>
      <translation>«%1», en la fila %2 de %3, no corresponde al tipo elegido para la columna «%4».</translation>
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
      <source>“%1” was read. The file also holds %2.</source>
      <translation>Se leyó «%1». El archivo también contiene %2.</translation>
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
    <name>HtmlWriter</name>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 se rastrea hasta un resultado</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Code of %1</source>
      <translation>Código de %1</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Cifra</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Entrada: %1</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>Sin calcular</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Rows shown: %L1 of %L2. Columns shown: %L3 of %L4.</source>
      <translation>Filas mostradas: %L1 de %L2. Columnas mostradas: %L3 de %L4.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Traced figures</source>
      <translation>Cifras rastreadas</translation>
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
      <source>Notice: %1</source>
      <translation>Aviso: %1</translation>
    </message>
    <message>
      <source>Override a guess. Repeatable. The keys: %1.</source>
      <translation>Sustituir un valor detectado. Se puede repetir. Las claves: %1.</translation>
    </message>
    <message>
      <source>Set aside: %1</source>
      <translation>Apartado: %1</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>Mostrar las primeras N filas (por defecto: 20).</translation>
    </message>
    <message>
      <source>The file to read. A folder, or several files, become one table.</source>
      <translation>El archivo que se va a leer. Una carpeta, o varios archivos, forman una sola tabla.</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message numerus="yes">
      <source>%1 and %n more: %2</source>
      <translation>
        <numerusform>%1 y %n más: %2</numerusform>
        <numerusform>%1 y %n más: %2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>No se pudo leer %1: %2</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 contiene datos binarios, no texto.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 está vacío.</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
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
      <source>Free some space and try again.</source>
      <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>Quítela y vuelva a añadir su archivo.</translation>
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
      <source>The reader noted “%1”.</source>
      <translation>Durante la lectura se anotó «%1».</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>La tabla guardada %1 está dañada.</translation>
    </message>
  </context>
  <context>
    <name>ImportWords</name>
    <message>
      <source>After a backslash</source>
      <translation>Tras una barra invertida</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>Árabe</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>Centroeuropeo</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>Chino</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>Coma</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>Cirílico</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Día primero</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>Duplicadas</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>Griego</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>Hebreo</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>Japonés</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>Coreano</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mes primero</translation>
    </message>
    <message>
      <source>No quotes</source>
      <translation>Sin comillas</translation>
    </message>
    <message>
      <source>No separator</source>
      <translation>Sin separador</translation>
    </message>
    <message>
      <source>Only empty cells</source>
      <translation>Solo celdas vacías</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>Punto y coma</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the character</comment>
      <translation>Espacio</translation>
    </message>
    <message>
      <source>Tab</source>
      <comment>the character</comment>
      <translation>Tabulador</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>Turco</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>Barra vertical</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>Occidental</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Año primero</translation>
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
      <source>exact decimal</source>
      <translation>decimal exacto</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>entero</translation>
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
    <name>Install</name>
    <message>
      <source>Installed: %1.</source>
      <translation>Instalado: %1.</translation>
    </message>
    <message>
      <source>Not installed: %1. %2</source>
      <translation>No instalado: %1. %2</translation>
    </message>
    <message>
      <source>You declined to install %1.</source>
      <translation>Usted rechazó instalar %1.</translation>
    </message>
  </context>
  <context>
    <name>InstallOption</name>
    <message>
      <source>Install this package in the project first. Repeatable.</source>
      <translation>Instalar antes este paquete en el proyecto. Se puede repetir.</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>%1 is not installed where the sandbox runs.</source>
      <translation>%1 no está instalado donde se ejecuta el entorno aislado.</translation>
    </message>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>Un paso no puede pedir datos al usuario. Escriba el valor en el código.</translation>
    </message>
    <message>
      <source>A step cannot install packages. Add them in Settings, under Packages.</source>
      <translation>Un paso no puede instalar paquetes. Añádalos en Configuración, en Paquetes.</translation>
    </message>
    <message>
      <source>Code has no access to the persistent workspace here.</source>
      <translation>Aquí el código no tiene acceso a la carpeta de trabajo permanente.</translation>
    </message>
    <message>
      <source>Commands, Node.js and git need child processes.</source>
      <translation>Los comandos, Node.js y git necesitan procesos secundarios.</translation>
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
      <source>The commit was refused, because it could not be checked for secrets.</source>
      <translation>Se rechazó el commit porque no se pudo comprobar si contiene secretos.</translation>
    </message>
    <message>
      <source>The commit was refused, because line %1 of “%2” holds %3.</source>
      <translation>Se rechazó el commit porque la línea %1 de «%2» contiene %3.</translation>
    </message>
    <message>
      <source>The commit was refused, because more than %1 of changes cannot be checked for secrets.</source>
      <translation>Se rechazó el commit porque no se pueden buscar secretos en más de %1 de cambios.</translation>
    </message>
    <message>
      <source>The encoding of “%1” cannot hold the new text.</source>
      <translation>La codificación de «%1» no admite el texto nuevo.</translation>
    </message>
    <message>
      <source>The name “%1” is reserved for Assay's own files.</source>
      <translation>El nombre «%1» está reservado para los archivos propios de Assay.</translation>
    </message>
    <message>
      <source>The persistent workspace is read-only to code.</source>
      <translation>La carpeta de trabajo permanente es de solo lectura para el código.</translation>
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
      <source>The system refused the operation (%1).</source>
      <translation>El sistema rechazó la operación (%1).</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La tabla «%1» no tiene ninguna columna «%2».</translation>
    </message>
    <message>
      <source>The text to replace is not in “%1”.</source>
      <translation>El texto que se quiere reemplazar no está en «%1».</translation>
    </message>
    <message>
      <source>The text to replace occurs more than once in “%1”.</source>
      <translation>El texto que se quiere reemplazar aparece más de una vez en «%1».</translation>
    </message>
    <message>
      <source>The tool's input “%1” is missing or not valid.</source>
      <translation>La entrada «%1» de la herramienta falta o no es válida.</translation>
    </message>
    <message>
      <source>The variable “%1” no longer holds a table.</source>
      <translation>La variable «%1» ya no contiene una tabla.</translation>
    </message>
    <message>
      <source>There is no file or folder “%1”.</source>
      <translation>No existe el archivo ni la carpeta «%1».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>No hay ninguna tabla llamada «%1».</translation>
    </message>
    <message>
      <source>This step tried to reach the network, and the sandbox blocked it. Only the Custom profile can allow a domain.</source>
      <translation>Este paso intentó acceder a la red y el entorno aislado lo bloqueó. Solo el perfil Personalizado puede permitir un dominio.</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() detuvo el paso antes de tiempo.</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() recibe la consulta como texto, entre comillas.</translation>
    </message>
    <message>
      <source>“%1” is a link, and the file tools do not follow links.</source>
      <translation>«%1» es un enlace, y las herramientas de archivos no siguen enlaces.</translation>
    </message>
    <message>
      <source>“%1” is not a folder.</source>
      <translation>«%1» no es una carpeta.</translation>
    </message>
    <message>
      <source>“%1” is not a regular file.</source>
      <translation>«%1» no es un archivo normal.</translation>
    </message>
    <message>
      <source>“%1” is not a text file.</source>
      <translation>«%1» no es un archivo de texto.</translation>
    </message>
    <message>
      <source>“%1” is outside the workspace.</source>
      <translation>«%1» está fuera de la carpeta de trabajo.</translation>
    </message>
    <message>
      <source>“%1” is too large to edit. The limit is %2.</source>
      <translation>«%1» es demasiado grande para editarlo. El límite es %2.</translation>
    </message>
    <message>
      <source>“%1” was refused, because it could skip the check for secrets.</source>
      <translation>Se rechazó «%1» porque podría saltarse la búsqueda de secretos.</translation>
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
    <name>McpCommand</name>
    <message>
      <source>%1 may hold only printable ASCII characters, and no space.</source>
      <translation>%1 solo puede contener caracteres ASCII imprimibles, sin espacios.</translation>
    </message>
    <message>
      <source>--%1 needs --http.</source>
      <translation>--%1 necesita --http.</translation>
    </message>
    <message>
      <source>--%1 takes a whole number from %2 to %3.</source>
      <translation>--%1 admite un número entero de %2 a %3.</translation>
    </message>
    <message>
      <source>Bearer token: %1</source>
      <translation>Token de portador: %1</translation>
    </message>
    <message>
      <source>Serve /mcp and /health on this port of 127.0.0.1, or with 0 on any free one. The bearer token is %1, or else is made and printed.</source>
      <translation>Servir /mcp y /health en este puerto de 127.0.0.1, o con 0 en cualquiera libre. El token de portador es %1; si falta, se crea uno y se muestra.</translation>
    </message>
    <message>
      <source>Serving MCP at %1</source>
      <translation>Sirviendo MCP en %1</translation>
    </message>
    <message>
      <source>With --http: close a sandbox that is unused for this many seconds (default: 1800).</source>
      <translation>Con --http: cerrar un entorno aislado que lleve estos segundos sin usarse (predeterminado: 1800).</translation>
    </message>
    <message>
      <source>With --http: the most requests in a minute (default: 600).</source>
      <translation>Con --http: el máximo de solicitudes por minuto (predeterminado: 600).</translation>
    </message>
    <message>
      <source>With --http: the most sandboxes that run at once (default: 8).</source>
      <translation>Con --http: el máximo de entornos aislados simultáneos (predeterminado: 8).</translation>
    </message>
  </context>
  <context>
    <name>MessageArguments</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n más</numerusform>
        <numerusform>%n más</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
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
    <name>MethodWords</name>
    <message>
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <source>Hidden columns left out</source>
      <translation>Columnas ocultas omitidas</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Entrada: %1</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>Líneas apartadas</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>Creado</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Options chosen</source>
      <translation>Opciones elegidas</translation>
    </message>
    <message>
      <source>Options detected</source>
      <translation>Opciones detectadas</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Texto pegado</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Saved from another table</source>
      <translation>Guardada desde otra tabla</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>Software</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Origen</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versiones</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Advertencias</translation>
    </message>
  </context>
  <context>
    <name>Overlay</name>
    <message>
      <source>%1 cannot be removed, because %2 needs it.</source>
      <translation>No se puede quitar %1 porque %2 lo necesita.</translation>
    </message>
    <message>
      <source>%1 is a link, so its packages are not used.</source>
      <translation>%1 es un enlace, así que sus paquetes no se usan.</translation>
    </message>
    <message>
      <source>%1 is not installed in this project.</source>
      <translation>%1 no está instalado en este proyecto.</translation>
    </message>
    <message>
      <source>A later version of Assay installed this project's packages.</source>
      <translation>Una versión posterior de Assay instaló los paquetes de este proyecto.</translation>
    </message>
    <message>
      <source>Delete that folder, reopen the project and install them again.</source>
      <translation>Elimine esa carpeta, vuelva a abrir el proyecto e instálelos de nuevo.</translation>
    </message>
    <message>
      <source>Remove the link.</source>
      <translation>Quite el enlace.</translation>
    </message>
    <message>
      <source>The downloaded packages could not be moved to %1.</source>
      <translation>No se pudieron mover los paquetes descargados a %1.</translation>
    </message>
    <message>
      <source>The list of packages in %1 is damaged.</source>
      <translation>La lista de paquetes de %1 está dañada.</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Actualice Assay.</translation>
    </message>
  </context>
  <context>
    <name>PackageName</name>
    <message>
      <source>At most %1 packages can be asked for at once.</source>
      <translation>Se pueden pedir como máximo %1 paquetes a la vez.</translation>
    </message>
    <message>
      <source>Name a package to install.</source>
      <translation>Indique un paquete que instalar.</translation>
    </message>
    <message>
      <source>Write a name such as polars, or polars==1.9.0 for one version.</source>
      <translation>Escriba un nombre como polars, o polars==1.9.0 para una versión concreta.</translation>
    </message>
    <message>
      <source>“%1” is not a package name.</source>
      <translation>«%1» no es un nombre de paquete.</translation>
    </message>
  </context>
  <context>
    <name>PartList</name>
    <message>
      <source>Choose files…</source>
      <translation>Elegir archivos…</translation>
    </message>
    <message>
      <source>Choose sheets…</source>
      <translation>Elegir hojas…</translation>
    </message>
    <message>
      <source>Choose tables…</source>
      <translation>Elegir tablas…</translation>
    </message>
    <message>
      <source>Each one you tick becomes a table. Clearing a tick removes that table from the project.</source>
      <translation>Cada elemento que marque se convierte en una tabla. Al desmarcarlo, esa tabla se quita del proyecto.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>Marcar todo</translation>
    </message>
    <message>
      <source>What the file holds</source>
      <translation>Contenido del archivo</translation>
    </message>
  </context>
  <context>
    <name>PassphraseWords</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
      <source>%1 holds no passphrase.</source>
      <translation>%1 no contiene ninguna frase de contraseña.</translation>
    </message>
    <message>
      <source>The recipe's passphrase is the first line of this file.</source>
      <translation>La frase de contraseña de la receta es la primera línea de este archivo.</translation>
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
    <name>PersistentWorkspace</name>
    <message>
      <source>%1 overlaps the project's own folder.</source>
      <translation>%1 se solapa con la carpeta del propio proyecto.</translation>
    </message>
    <message>
      <source>%1 was chosen on another computer or account, so code runs without it. To use it, choose it again.</source>
      <translation>%1 se eligió en otro equipo u otra cuenta, así que el código se ejecuta sin esa carpeta. Para usarla, elíjala de nuevo.</translation>
    </message>
    <message>
      <source>The folder %1 does not exist.</source>
      <translation>La carpeta %1 no existe.</translation>
    </message>
    <message>
      <source>The persistent workspace cannot change while a conversation is at work.</source>
      <translation>La carpeta de trabajo permanente no puede cambiar mientras una conversación está trabajando.</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Espere o deténgalo, y vuelva a intentarlo.</translation>
    </message>
  </context>
  <context>
    <name>PinBoard</name>
    <message>
      <source>A report holds at most %1 parts.</source>
      <translation>Un informe admite como máximo %1 partes.</translation>
    </message>
    <message>
      <source>A text in a report can have at most %L1 characters.</source>
      <translation>Un texto del informe puede tener como máximo %L1 caracteres.</translation>
    </message>
    <message>
      <source>A title can have at most %1 characters.</source>
      <translation>Un título puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
      <source>Remove one first.</source>
      <translation>Quite antes una.</translation>
    </message>
    <message>
      <source>That is no longer in the report.</source>
      <translation>Eso ya no está en el informe.</translation>
    </message>
    <message>
      <source>This project's report was made by a later version of Assay.</source>
      <translation>El informe de este proyecto se hizo con una versión posterior de Assay.</translation>
    </message>
    <message>
      <source>Update Assay to use it.</source>
      <translation>Actualice Assay para usarlo.</translation>
    </message>
  </context>
  <context>
    <name>PrivacyHint</name>
    <message>
      <source>account numbers</source>
      <translation>números de cuenta</translation>
    </message>
    <message>
      <source>card numbers</source>
      <translation>números de tarjeta</translation>
    </message>
    <message>
      <source>e-mail addresses</source>
      <translation>direcciones de correo</translation>
    </message>
    <message>
      <source>passwords or keys</source>
      <translation>contraseñas o claves</translation>
    </message>
    <message>
      <source>phone numbers</source>
      <translation>números de teléfono</translation>
    </message>
  </context>
  <context>
    <name>PrivacyOptions</name>
    <message>
      <source>%1 is not mounted, because columns are hidden. --allow-folders mounts it.</source>
      <translation>%1 no está montada porque hay columnas ocultas. --allow-folders la monta.</translation>
    </message>
    <message>
      <source>%1 is not mounted, because it overlaps a project with hidden columns.</source>
      <translation>%1 no está montada porque se solapa con un proyecto con columnas ocultas.</translation>
    </message>
    <message>
      <source>%1 looks like %2. --hide keeps a column from Claude.</source>
      <translation>%1 parece contener %2. --hide oculta una columna a Claude.</translation>
    </message>
    <message>
      <source>--%1 takes TABLE.COLUMN, not “%2”.</source>
      <translation>--%1 requiere TABLE.COLUMN, no «%2».</translation>
    </message>
    <message>
      <source>Give either --schema-only or --no-schema-only.</source>
      <translation>Indique --schema-only o --no-schema-only.</translation>
    </message>
    <message>
      <source>Its columns are: %1.</source>
      <translation>Sus columnas son: %1.</translation>
    </message>
    <message>
      <source>Keep this column from Claude and from code. Repeatable.</source>
      <translation>Ocultar esta columna a Claude y al código. Se puede repetir.</translation>
    </message>
    <message>
      <source>Mount the persistent workspace and the Custom profile's folders although columns are hidden.</source>
      <translation>Montar la carpeta de trabajo permanente y las carpetas del perfil Personalizado aunque haya columnas ocultas.</translation>
    </message>
    <message>
      <source>Send only names and types, and of each step whether it worked.</source>
      <translation>Enviar solo nombres y tipos, y de cada paso, si funcionó.</translation>
    </message>
    <message>
      <source>Show a hidden column again. Repeatable.</source>
      <translation>Volver a mostrar una columna oculta. Se puede repetir.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La tabla «%1» no tiene ninguna columna «%2».</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>Las tablas son: %1.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>No hay ninguna tabla llamada «%1».</translation>
    </message>
    <message>
      <source>Turn the project's schema-only mode off.</source>
      <translation>Desactivar el modo de solo esquema del proyecto.</translation>
    </message>
    <message>
      <source>Your question seems to hold %1, and is sent as it is.</source>
      <translation>Su pregunta parece contener %1 y se envía tal cual.</translation>
    </message>
    <message>
      <source>“%1” is given to both --hide and --unhide.</source>
      <translation>«%1» se indica tanto en --hide como en --unhide.</translation>
    </message>
  </context>
  <context>
    <name>PrivacyPrompt</name>
    <message>
      <source>Background commands end.</source>
      <translation>Los comandos en segundo plano terminan.</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message numerus="yes">
      <source>Hide %n column(s) from Claude?</source>
      <translation>
        <numerusform>¿Ocultar %n columna a Claude?</numerusform>
        <numerusform>¿Ocultar %n columnas a Claude?</numerusform>
      </translation>
    </message>
    <message>
      <source>Hide “%1” from Claude?</source>
      <translation>¿Ocultar «%1» a Claude?</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>En cada conversación de este proyecto, Claude empieza de cero y Python se reinicia sin las variables ni los archivos anteriores. Lo ya enviado no se puede recuperar.</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>En cada conversación de este proyecto, Claude empieza de cero. Lo ya enviado no se puede recuperar.</translation>
    </message>
    <message>
      <source>Turn on</source>
      <translation>Activar</translation>
    </message>
    <message>
      <source>Turn on schema-only mode?</source>
      <translation>¿Activar el modo de solo esquema?</translation>
    </message>
  </context>
  <context>
    <name>PrivacyWords</name>
    <message>
      <source>Claude is sent your questions and notes, a summary of each table with its first rows, the code, output and charts of steps, and any workspace file that it reads. Output can hold any value that you have not hidden.</source>
      <translation>Claude recibe sus preguntas y notas, un resumen de cada tabla con sus primeras filas, el código, la salida y los gráficos de los pasos, y cualquier archivo que lea de las carpetas de trabajo. La salida puede contener cualquier valor que no haya ocultado.</translation>
    </message>
    <message>
      <source>Claude is sent your questions and notes, the names and types of columns, and whether each step worked. It is sent no rows or results.</source>
      <translation>Claude recibe sus preguntas y notas, los nombres y tipos de las columnas y si cada paso funcionó. No recibe filas ni resultados.</translation>
    </message>
    <message>
      <source>Columns were hidden from Claude. It starts afresh, and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>Se ocultaron columnas a Claude. Empieza de cero, y Python se reinicia sin las variables ni los archivos anteriores. Lo ya enviado no se puede recuperar.</translation>
    </message>
    <message>
      <source>Schema-only mode was turned on, so Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>Se activó el modo de solo esquema, así que Claude empieza de cero. Lo ya enviado no se puede recuperar.</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>%1 belongs to the system and cannot be shared.</source>
      <translation>%1 pertenece al sistema y no se puede compartir.</translation>
    </message>
    <message>
      <source>%1 holds Assay's settings or projects and cannot be shared.</source>
      <translation>%1 contiene la configuración o los proyectos de Assay y no se puede compartir.</translation>
    </message>
    <message>
      <source>Choose the folder that holds your files.</source>
      <translation>Elija la carpeta que contiene sus archivos.</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Personalizado</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Amplio</translation>
    </message>
    <message>
      <source>Remove it from the Custom profile in Settings.</source>
      <translation>Quítela del perfil Personalizado en Configuración.</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>Restringido</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Estándar</translation>
    </message>
    <message>
      <source>The extra folder %1 does not exist.</source>
      <translation>La carpeta adicional %1 no existe.</translation>
    </message>
    <message>
      <source>Write one whole name, such as data.example.org or files.example.org:8443, with no path or wildcard.</source>
      <translation>Escriba un nombre completo, como data.example.org o files.example.org:8443, sin ruta ni comodines.</translation>
    </message>
    <message>
      <source>“%1” is not a domain name.</source>
      <translation>«%1» no es un nombre de dominio.</translation>
    </message>
  </context>
  <context>
    <name>ProgramWords</name>
    <message>
      <source>Keep %1 beside this file. It holds the tables, and the code behind load(), sql() and chart(). No sandbox protects you here, so read the steps before you run them. They need Python 3.11 or later, and these packages as well as any that they import:</source>
      <translation>Mantenga %1 junto a este archivo. Contiene las tablas y el código de load(), sql() y chart(). Aquí no le protege ningún entorno aislado, así que lea los pasos antes de ejecutarlos. Necesitan Python 3.11 o posterior y estos paquetes, además de los que importen:</translation>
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
      <source>A Seatbelt profile that denies by default</source>
      <translation>Un perfil de Seatbelt que deniega por defecto</translation>
    </message>
    <message>
      <source>A clock outside the sandbox</source>
      <translation>Un reloj fuera del entorno aislado</translation>
    </message>
    <message>
      <source>A container has no network, so the domains that this profile allows are out of reach.</source>
      <translation>Un contenedor no tiene red, así que no se puede acceder a los dominios que permite este perfil.</translation>
    </message>
    <message>
      <source>A container with a read-only root, which is removed afterwards</source>
      <translation>Un contenedor con raíz de solo lectura, que después se elimina</translation>
    </message>
    <message>
      <source>A grant to write to that one folder</source>
      <translation>Un permiso de escritura solo en esa carpeta</translation>
    </message>
    <message>
      <source>A mount namespace with an empty, read-only root</source>
      <translation>Un espacio de nombres de montaje con una raíz vacía de solo lectura</translation>
    </message>
    <message>
      <source>A network namespace, and a seccomp rule for sockets</source>
      <translation>Un espacio de nombres de red y una regla seccomp para sockets</translation>
    </message>
    <message>
      <source>A seccomp rule that refuses new sockets</source>
      <translation>Una regla seccomp que deniega sockets nuevos</translation>
    </message>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>Un paso se detiene al cabo de %1.</translation>
    </message>
    <message>
      <source>A step may use %1 of processor time.</source>
      <translation>Un paso puede usar %1 de tiempo de procesador.</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>Dominios permitidos</translation>
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>Puede ejecutarse como máximo %n proceso a la vez.</numerusform>
        <numerusform>Pueden ejecutarse como máximo %n procesos a la vez.</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Capped by the container engine</source>
      <translation>Lo limita el motor de contenedores</translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation>El código y sus variables pueden usar %1 de memoria.</translation>
    </message>
    <message>
      <source>Code can read this project's tables and write only to its own workspace. It cannot open your other files, but can learn the size and dates of one that it names.</source>
      <translation>El código puede leer las tablas de este proyecto y escribir solo en su carpeta de trabajo. No puede abrir sus demás archivos, pero sí conocer el tamaño y las fechas de uno que nombre.</translation>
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
      <source>Code may keep one processor core busy for each 256 MB of the memory limit, and always at least one.</source>
      <translation>El código puede ocupar un núcleo del procesador por cada 256 MB del límite de memoria, y siempre al menos uno.</translation>
    </message>
    <message>
      <source>Code runs as the container's root user, without root's powers, so that its files belong to you.</source>
      <translation>El código se ejecuta como usuario root del contenedor, sin los poderes de root, para que sus archivos le pertenezcan a usted.</translation>
    </message>
    <message>
      <source>Code runs on the server %1, which has a copy of the data.</source>
      <translation>El código se ejecuta en el servidor %1, que tiene una copia de los datos.</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>Núcleos</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disco</translation>
    </message>
    <message>
      <source>Enforced by a %1 container and seccomp.</source>
      <translation>Lo garantizan un contenedor de %1 y seccomp.</translation>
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
      <source>Extra folders</source>
      <translation>Carpetas adicionales</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
    </message>
    <message>
      <source>It can also read the folders that this profile shares.</source>
      <translation>También puede leer las carpetas que comparte este perfil.</translation>
    </message>
    <message>
      <source>It can also read the project's persistent workspace, but not change it.</source>
      <translation>También puede leer la carpeta de trabajo permanente del proyecto, pero no modificarla.</translation>
    </message>
    <message>
      <source>It can reach the domains that this profile allows, and so can send your data there.</source>
      <translation>Puede acceder a los dominios que permite este perfil y, por tanto, enviar allí sus datos.</translation>
    </message>
    <message>
      <source>It can tell that other programs run, but cannot read or signal them.</source>
      <translation>Puede saber que hay otros programas en ejecución, pero no leerlos ni enviarles señales.</translation>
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
      <source>Landlock, and seccomp rules for permissions and dates</source>
      <translation>Landlock y reglas seccomp para permisos y fechas</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for signals</source>
      <translation>Landlock y reglas seccomp para señales</translation>
    </message>
    <message>
      <source>Measured from outside, and capped by a systemd scope</source>
      <translation>Se mide desde fuera y lo limita un ámbito de systemd</translation>
    </message>
    <message>
      <source>Measured from outside, many times a second</source>
      <translation>Se mide desde fuera, muchas veces por segundo</translation>
    </message>
    <message>
      <source>Measured many times a second, and capped by the container engine</source>
      <translation>Se mide muchas veces por segundo y lo limita el motor de contenedores</translation>
    </message>
    <message>
      <source>Measured many times a second; the container engine sets no cap</source>
      <translation>Se mide muchas veces por segundo; el motor de contenedores no fija ningún tope</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <source>No capabilities, and a seccomp filter</source>
      <translation>Sin capacidades y con un filtro seccomp</translation>
    </message>
    <message>
      <source>No route but to Assay's allowlist proxy</source>
      <translation>Sin más ruta que el proxy con lista de permitidos de Assay</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>No hay ningún entorno aislado activo. El código nunca se ejecuta sin uno.</translation>
    </message>
    <message>
      <source>Other programs</source>
      <translation>Otros programas</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Carpeta de trabajo permanente</translation>
    </message>
    <message>
      <source>Privileges</source>
      <translation>Privilegios</translation>
    </message>
    <message>
      <source>Process and IPC namespaces</source>
      <translation>Espacios de nombres de procesos e IPC</translation>
    </message>
    <message>
      <source>Process, IPC and user namespaces</source>
      <translation>Espacios de nombres de procesos, IPC y usuarios</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Procesos</translation>
    </message>
    <message>
      <source>Read-only grants</source>
      <translation>Permisos de solo lectura</translation>
    </message>
    <message>
      <source>Reduced isolation, enforced by Landlock and seccomp.</source>
      <translation>Aislamiento reducido, aplicado por Landlock y seccomp.</translation>
    </message>
    <message>
      <source>The system refuses each attempt</source>
      <translation>El sistema deniega cada intento</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>La carpeta de trabajo puede contener %1.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>El uso se mide muchas veces por segundo, así que puede superar un límite por un instante.</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Usuario</translation>
    </message>
    <message>
      <source>You have also let it add, change and delete files in the project's persistent workspace. What it adds counts towards the disk limit.</source>
      <translation>Usted también le ha permitido añadir, modificar y eliminar archivos en la carpeta de trabajo permanente del proyecto. Lo que añade cuenta para el límite de disco.</translation>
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
    <name>ReaderWording</name>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 tiene %2 columnas; el límite es %3.</translation>
    </message>
    <message>
      <source>%1 has no column “%2”.</source>
      <translation>%1 no tiene ninguna columna «%2».</translation>
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n más</numerusform>
        <numerusform>%n más</numerusform>
      </translation>
    </message>
    <message>
      <source>A backslash was taken to escape a quote, a separator or another backslash.</source>
      <translation>Se interpretó que una barra invertida escapa una comilla, un separador u otra barra invertida.</translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2.</source>
      <translation>Un nombre de columna de %1 supera el límite de %2.</translation>
    </message>
    <message>
      <source>A dash was read as missing in %1, though it could mean zero.</source>
      <translation>Un guion se leyó como valor ausente en %1, aunque podría significar cero.</translation>
    </message>
    <message>
      <source>Amounts marked %1 in %2 were read as negative.</source>
      <translation>Los importes marcados con %1 en %2 se leyeron como negativos.</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>Los nombres de columna vacíos o repetidos se sustituyeron por %1.</translation>
    </message>
    <message>
      <source>Blank rows were left out: %1.</source>
      <translation>Se omitieron las filas vacías: %1.</translation>
    </message>
    <message>
      <source>Cells beyond the header were kept in extra columns: %1.</source>
      <translation>Las celdas que exceden el encabezado se conservaron en columnas adicionales: %1.</translation>
    </message>
    <message>
      <source>Cells with %1 were read as missing in %2.</source>
      <translation>Las celdas con %1 se leyeron como valores ausentes en %2.</translation>
    </message>
    <message>
      <source>Choose another type, or add that value to the missing markers.</source>
      <translation>Elija otro tipo o añada ese valor a los marcadores de valor ausente.</translation>
    </message>
    <message>
      <source>Comments were set aside: %1.</source>
      <translation>Se apartaron los comentarios: %1.</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, and only the numbers were kept.</source>
      <translation>Hay distintas monedas o unidades en %1 y solo se conservaron los números.</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, so the cells were kept as text.</source>
      <translation>Hay distintas monedas o unidades en %1, por lo que las celdas se conservaron como texto.</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as 3 April.</source>
      <translation>Las fechas de %1 pueden leerse de dos maneras. 03/04 se tomó como 3 de abril.</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as March 4.</source>
      <translation>Las fechas de %1 pueden leerse de dos maneras. 03/04 se tomó como 4 de marzo.</translation>
    </message>
    <message>
      <source>Further columns kept as text for the same reason: %1.</source>
      <translation>Otras columnas conservadas como texto por el mismo motivo: %1.</translation>
    </message>
    <message>
      <source>Give a whole number from 0 to %1.</source>
      <translation>Indique un número entero de 0 a %1.</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe, space, none or one ASCII sign.</source>
      <translation>Indique comma, semicolon, tab, pipe, space, none o un solo signo ASCII.</translation>
    </message>
    <message>
      <source>If the first row is data, import with header=0.</source>
      <translation>Si la primera fila contiene datos, importe con header=0.</translation>
    </message>
    <message>
      <source>Lines of text between the rows were set aside: %1.</source>
      <translation>Se apartaron líneas de texto situadas entre las filas: %1.</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed, or import with quote=none.</source>
      <translation>Busque ahí unas comillas sin cerrar o importe con quote=none.</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>Hay más de un separador posible para el archivo. Se leyó con separator=%1.</translation>
    </message>
    <message>
      <source>Nothing is left of %1 after the skipped lines.</source>
      <translation>No queda nada de %1 tras las líneas saltadas.</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The comma was taken as the decimal mark, and the dot as separating thousands.</source>
      <translation>Los números de %1 pueden leerse de dos maneras. La coma se tomó como separador decimal y el punto como separador de miles.</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The dot was taken as the decimal mark, and the comma as separating thousands.</source>
      <translation>Los números de %1 pueden leerse de dos maneras. El punto se tomó como separador decimal y la coma como separador de miles.</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>Los números de %1 se redondearon a unas 16 cifras significativas.</translation>
    </message>
    <message>
      <source>Only some times in %1 have a zone, so the cells were kept as text.</source>
      <translation>Solo algunas horas de %1 tienen zona horaria, por lo que las celdas se conservaron como texto.</translation>
    </message>
    <message>
      <source>Quotes that do not pair up were kept as text: %1.</source>
      <translation>Las comillas sin pareja se conservaron como texto: %1.</translation>
    </message>
    <message>
      <source>Repeats of the header were set aside: %1.</source>
      <translation>Se apartaron las repeticiones del encabezado: %1.</translation>
    </message>
    <message>
      <source>Rows that look like totals were kept, so sums may count twice: %1.</source>
      <translation>Se conservaron filas que parecen totales, por lo que las sumas podrían contar dos veces: %1.</translation>
    </message>
    <message>
      <source>Rows with too few cells were filled up with missing values: %1.</source>
      <translation>Las filas con celdas de menos se completaron con valores ausentes: %1.</translation>
    </message>
    <message>
      <source>Text above the table was set aside: %1.</source>
      <translation>Se apartó el texto situado encima de la tabla: %1.</translation>
    </message>
    <message>
      <source>Text below the table was set aside: %1.</source>
      <translation>Se apartó el texto situado debajo de la tabla: %1.</translation>
    </message>
    <message>
      <source>The amounts in %1 are in %2.</source>
      <translation>Los importes de %1 están en %2.</translation>
    </message>
    <message>
      <source>The choices are %1.</source>
      <translation>Los valores posibles son %1.</translation>
    </message>
    <message>
      <source>The column names were joined from %1 header rows.</source>
      <translation>Los nombres de columna se formaron uniendo %1 filas de encabezado.</translation>
    </message>
    <message>
      <source>The column “%1” cannot have the type %2: line %3 of %4 holds “%5”.</source>
      <translation>La columna «%1» no puede tener el tipo %2: la línea %3 de %4 contiene «%5».</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in line %3.</source>
      <translation>La columna «%1» se conservó como texto debido a «%2» en la línea %3.</translation>
    </message>
    <message>
      <source>The file ends in the middle of a row, which was set aside: %1.</source>
      <translation>El archivo termina en mitad de una fila, que se apartó: %1.</translation>
    </message>
    <message>
      <source>The first row looks like data, so the columns were given numbered names.</source>
      <translation>La primera fila parece contener datos, por lo que las columnas recibieron nombres numerados.</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>La primera fila se tomó como nombres de columna, pero parece contener datos.</translation>
    </message>
    <message>
      <source>The import option %1 cannot be “%2”.</source>
      <translation>La opción de importación %1 no puede ser «%2».</translation>
    </message>
    <message>
      <source>The numbers in %1 may be a spreadsheet’s dates. If so, choose the type date or datetime in the import options.</source>
      <translation>Los números de %1 podrían ser fechas de una hoja de cálculo. Si es así, elija el tipo «fecha» (date) o «fecha y hora» (datetime) en las opciones de importación.</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>La fila de la línea %1 de %2 supera el límite de %3.</translation>
    </message>
    <message>
      <source>The values in %1 are stored as written, without their symbol: 12%2 is 12.</source>
      <translation>Los valores de %1 se guardan tal como están escritos, sin el símbolo: 12%2 es 12.</translation>
    </message>
    <message>
      <source>There can be at most %1 missing markers, each of at most %2 bytes.</source>
      <translation>Puede haber como máximo %1 marcadores de valor ausente, cada uno de hasta %2 bytes.</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>Las horas de %1 indican zona horaria y se convirtieron a UTC.</translation>
    </message>
    <message>
      <source>Totals were set aside, so that nothing is counted twice: %1.</source>
      <translation>Se apartaron los totales para no contar nada dos veces: %1.</translation>
    </message>
    <message>
      <source>Two-digit years in %1 were placed between 1969 and 2068.</source>
      <translation>Los años de dos cifras de %1 se situaron entre 1969 y 2068.</translation>
    </message>
    <message>
      <source>above the table</source>
      <translation>encima de la tabla</translation>
    </message>
    <message>
      <source>below the table</source>
      <translation>debajo de la tabla</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>en blanco</translation>
    </message>
    <message>
      <source>comment</source>
      <translation>comentario</translation>
    </message>
    <message>
      <source>cut off</source>
      <translation>cortada</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>línea %1</translation>
    </message>
    <message>
      <source>lines %1</source>
      <translation>líneas %1</translation>
    </message>
    <message>
      <source>malformed</source>
      <translation>mal formada</translation>
    </message>
    <message>
      <source>not a row</source>
      <translation>no es una fila</translation>
    </message>
    <message>
      <source>repeated header</source>
      <translation>encabezado repetido</translation>
    </message>
    <message>
      <source>ruled line</source>
      <translation>línea divisoria</translation>
    </message>
    <message>
      <source>separator hint</source>
      <translation>indicación del separador</translation>
    </message>
    <message>
      <source>skipped as chosen</source>
      <translation>saltada según lo elegido</translation>
    </message>
    <message>
      <source>total</source>
      <translation>total</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
    </message>
    <message>
      <source>“%1” cannot be a column's new name: it is empty or taken.</source>
      <translation>«%1» no puede ser el nuevo nombre de una columna: está vacío o ya se usa.</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>«%1» no puede ser un separador.</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, where it may be a real value.</source>
      <translation>«%1» se conservó como texto en %2, donde podría ser un valor real.</translation>
    </message>
  </context>
  <context>
    <name>ReceiptWords</name>
    <message>
      <source>%1 is not computed</source>
      <translation>%1 no se ha calculado</translation>
    </message>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 se rastrea hasta un resultado</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>Calcularla</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Entrada: %1</translation>
    </message>
    <message>
      <source>No result of this conversation's steps clearly gives this figure. Claude may have estimated it, or worked it out without code.</source>
      <translation>Ningún resultado de los pasos de esta conversación da claramente esta cifra. Puede que Claude la estimara o la calculara sin código.</translation>
    </message>
    <message>
      <source>Show the step</source>
      <translation>Mostrar el paso</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>Código del paso</translation>
    </message>
    <message>
      <source>This result is stale, so the figure does not count as traced.</source>
      <translation>Este resultado está desactualizado, así que la cifra no cuenta como rastreada.</translation>
    </message>
  </context>
  <context>
    <name>Recipe</name>
    <message>
      <source>A recipe holds at most %L1 printouts, tables and charts.</source>
      <translation>Una receta admite como máximo %L1 salidas, tablas y gráficos.</translation>
    </message>
    <message>
      <source>A recipe holds at most %L1 steps and %L2 tables.</source>
      <translation>Una receta admite como máximo %L1 pasos y %L2 tablas.</translation>
    </message>
    <message>
      <source>A recipe holds the steps of one conversation, and this has several.</source>
      <translation>Una receta contiene los pasos de una conversación, y aquí hay varias.</translation>
    </message>
    <message>
      <source>A recipe needs at least one step that worked.</source>
      <translation>Una receta necesita al menos un paso que haya funcionado.</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>Pida una copia nueva.</translation>
    </message>
    <message>
      <source>Refresh them before you save a recipe.</source>
      <translation>Actualícelos antes de guardar una receta.</translation>
    </message>
    <message>
      <source>Some steps are stale.</source>
      <translation>Algunos pasos están desactualizados.</translation>
    </message>
    <message>
      <source>The recipe is damaged.</source>
      <translation>La receta está dañada.</translation>
    </message>
  </context>
  <context>
    <name>RecipeFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
      <source>%1 is damaged or cut short.</source>
      <translation>%1 está dañado o incompleto.</translation>
    </message>
    <message>
      <source>%1 is not a recipe.</source>
      <translation>%1 no es una receta.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 se guardó con una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>A passphrase needs at least %1 characters.</source>
      <translation>Una frase de contraseña necesita al menos %1 caracteres.</translation>
    </message>
    <message>
      <source>A recipe holds at most %1, of which %2 may be code and results.</source>
      <translation>Una receta admite como máximo %1, de los que %2 pueden ser código y resultados.</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>Pida una copia nueva.</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
    <message>
      <source>Save it without its data, or with fewer steps.</source>
      <translation>Guárdela sin sus datos o con menos pasos.</translation>
    </message>
    <message>
      <source>The passphrase is wrong.</source>
      <translation>La frase de contraseña es incorrecta.</translation>
    </message>
    <message>
      <source>There is no file at %1.</source>
      <translation>No hay ningún archivo en %1.</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Actualice Assay.</translation>
    </message>
  </context>
  <context>
    <name>Records</name>
    <message>
      <source>Saved as %1.</source>
      <translation>Guardado como %1.</translation>
    </message>
  </context>
  <context>
    <name>RerunCommand</name>
    <message>
      <source>%1 is encrypted.</source>
      <translation>%1 está cifrado.</translation>
    </message>
    <message>
      <source>--data names the table “%1” twice.</source>
      <translation>--data nombra dos veces la tabla «%1».</translation>
    </message>
    <message>
      <source>--data takes TABLE=FILE, not “%1”.</source>
      <translation>--data requiere TABLE=FILE, no «%1».</translation>
    </message>
    <message>
      <source>--map needs --data for the table “%1”.</source>
      <translation>--map necesita --data para la tabla «%1».</translation>
    </message>
    <message>
      <source>--map takes TABLE.COLUMN=NEW, not “%1”.</source>
      <translation>--map requiere TABLE.COLUMN=NEW, no «%1».</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>Elija restricted, standard o large.</translation>
    </message>
    <message>
      <source>Give --data TABLE=FILE.</source>
      <translation>Indique --data TABLE=FILE.</translation>
    </message>
    <message>
      <source>Give --passphrase-file.</source>
      <translation>Indique --passphrase-file.</translation>
    </message>
    <message>
      <source>More changes that are not listed: %L1.</source>
      <translation>Más cambios que no se listan: %L1.</translation>
    </message>
    <message>
      <source>Read the file's column NEW as the one that the recipe expects. With no NEW, go on without. Repeatable.</source>
      <translation>Leer la columna NEW del archivo como la que espera la receta. Sin NEW, seguir sin ella. Se puede repetir.</translation>
    </message>
    <message>
      <source>Say which column to use with --map TABLE.COLUMN=NEW.</source>
      <translation>Indique qué columna usar con --map TABLE.COLUMN=NEW.</translation>
    </message>
    <message>
      <source>The recipe lists packages that are not installed. If you trust them, add: %1</source>
      <translation>La receta indica paquetes que no están instalados. Si confía en ellos, añada: %1</translation>
    </message>
    <message>
      <source>The recipe.</source>
      <translation>La receta.</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>Los límites del entorno aislado: restricted, standard (predeterminado) o large.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>No hay ningún perfil llamado «%1».</translation>
    </message>
    <message>
      <source>Use this file or folder for one of the recipe's tables. Repeatable.</source>
      <translation>Usar este archivo o carpeta para una tabla de la receta. Se puede repetir.</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>Las versiones difieren de las de la receta: %1</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Advertencia: %1</translation>
    </message>
  </context>
  <context>
    <name>RerunWords</name>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>Antes: %1</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Cambió</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confirmada</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Cifra</translation>
    </message>
    <message>
      <source>Figures before and now</source>
      <translation>Cifras antes y ahora</translation>
    </message>
    <message>
      <source>No longer there</source>
      <translation>Ya no está</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Ahora</translation>
    </message>
    <message>
      <source>Now: %1</source>
      <translation>Ahora: %1</translation>
    </message>
    <message>
      <source>The text below was written for the earlier data, and may no longer hold.</source>
      <translation>El texto siguiente se escribió para los datos anteriores y puede que ya no sea válido.</translation>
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
    <name>RowParts</name>
    <message>
      <source>Decline</source>
      <translation>Rechazar</translation>
    </message>
  </context>
  <context>
    <name>RowWording</name>
    <message numerus="yes">
      <source>%1 dropped %Ln row(s) of %2.</source>
      <translation>
        <numerusform>%1 descartó %Ln fila de %2.</numerusform>
        <numerusform>%1 descartó %Ln filas de %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 turned %Ln value(s) of %2 into missing.</source>
      <translation>
        <numerusform>%1 convirtió %Ln valor de %2 en ausente.</numerusform>
        <numerusform>%1 convirtió %Ln valores de %2 en ausentes.</numerusform>
      </translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(sin valor)</translation>
    </message>
    <message numerus="yes">
      <source>A join added %Ln row(s) by repeating others: %1 went in and %2 came out.</source>
      <translation>
        <numerusform>Una unión añadió %Ln fila al repetir otras: entraron %1 y salieron %2.</numerusform>
        <numerusform>Una unión añadió %Ln filas al repetir otras: entraron %1 y salieron %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its left table.</source>
      <translation>
        <numerusform>Una unión descartó %Ln fila sin pareja de las %1 de su tabla izquierda.</numerusform>
        <numerusform>Una unión descartó %Ln filas sin pareja de las %1 de su tabla izquierda.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its right table.</source>
      <translation>
        <numerusform>Una unión descartó %Ln fila sin pareja de las %1 de su tabla derecha.</numerusform>
        <numerusform>Una unión descartó %Ln filas sin pareja de las %1 de su tabla derecha.</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns: %1.</source>
      <translation>Columnas: %1.</translation>
    </message>
    <message>
      <source>For example: %1.</source>
      <translation>Por ejemplo: %1.</translation>
    </message>
    <message numerus="yes">
      <source>Grouping left out %Ln row(s) of %1, whose key is missing.</source>
      <translation>
        <numerusform>La agrupación omitió %Ln fila de %1, sin clave.</numerusform>
        <numerusform>La agrupación omitió %Ln filas de %1, sin clave.</numerusform>
      </translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>Línea %1: %2</translation>
    </message>
    <message numerus="yes">
      <source>The left table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>La tabla izquierda tiene %Ln clave duplicada: %1.</numerusform>
        <numerusform>La tabla izquierda tiene %Ln claves duplicadas: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The right table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>La tabla derecha tiene %Ln clave duplicada: %1.</numerusform>
        <numerusform>La tabla derecha tiene %Ln claves duplicadas: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The step has %Ln more warning(s) of this kind.</source>
      <translation>
        <numerusform>El paso tiene %Ln advertencia más de este tipo.</numerusform>
        <numerusform>El paso tiene %Ln advertencias más de este tipo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>These are the totals of %Ln call(s).</source>
      <translation>
        <numerusform>Son los totales de %Ln llamada.</numerusform>
        <numerusform>Son los totales de %Ln llamadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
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
      <source>Python could not run: %1</source>
      <translation>Python no pudo ejecutarse: %1</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>Reinstale Assay o, en una copia del código fuente, ejecute ./dev build.</translation>
    </message>
    <message>
      <source>Repair the runtime in Settings, under Packages.</source>
      <translation>Repare el entorno de Python en Configuración, en Paquetes.</translation>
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
      <source>%1 is not installed.</source>
      <translation>%1 no está instalado.</translation>
    </message>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor no permite que bubblewrap cree un entorno aislado. Para permitirlo, ejecute: %1</translation>
    </message>
    <message>
      <source>Build the image in Settings, under Container.</source>
      <translation>Cree la imagen en Configuración, en Contenedor.</translation>
    </message>
    <message>
      <source>Check the engine and its options in Settings, under Container.</source>
      <translation>Compruebe el motor y sus opciones en Configuración, en Contenedor.</translation>
    </message>
    <message>
      <source>Choose another folder, or do not let code write to it.</source>
      <translation>Elija otra carpeta o no permita que el código escriba en ella.</translation>
    </message>
    <message>
      <source>Code cannot run, because the persistent workspace overlaps %1, which code must not change.</source>
      <translation>No se puede ejecutar código porque la carpeta de trabajo permanente se solapa con %1, que el código no debe modificar.</translation>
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
      <source>Install a container engine (on Debian or Ubuntu: sudo apt install podman), or run code on this computer.</source>
      <translation>Instale un motor de contenedores (en Debian o Ubuntu: sudo apt install podman) o ejecute el código en este equipo.</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>Instálelo (en Debian o Ubuntu: sudo apt install bubblewrap) y reinicie Assay.</translation>
    </message>
    <message>
      <source>Installs, allowed domains and child processes are off.</source>
      <translation>Las instalaciones, los dominios permitidos y los procesos secundarios están desactivados.</translation>
    </message>
    <message>
      <source>Neither Podman nor Docker is installed.</source>
      <translation>No están instalados ni Podman ni Docker.</translation>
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
      <source>Python was ended because it passed its CPU limit.</source>
      <translation>Python se cerró porque superó su límite de CPU.</translation>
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
      <source>Start Docker, or run podman machine start, and try again.</source>
      <translation>Inicie Docker o ejecute podman machine start, y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The container did not start (%1).</source>
      <translation>El contenedor no se inició (%1).</translation>
    </message>
    <message>
      <source>The container engine is not running.</source>
      <translation>El motor de contenedores no está en marcha.</translation>
    </message>
    <message>
      <source>The container image %1 does not exist.</source>
      <translation>La imagen de contenedor %1 no existe.</translation>
    </message>
    <message>
      <source>The container image %1 does not hold the runtime of this version of Assay.</source>
      <translation>La imagen de contenedor %1 no contiene el entorno de Python de esta versión de Assay.</translation>
    </message>
    <message>
      <source>The container was not set up as Assay requires (%1).</source>
      <translation>El contenedor no se configuró como exige Assay (%1).</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap cannot start.</source>
      <translation>El programa de aislamiento bubblewrap no puede iniciarse.</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap is not installed.</source>
      <translation>El programa de aislamiento bubblewrap no está instalado.</translation>
    </message>
    <message>
      <source>The step hit the CPU limit of the %1 profile (%2 of processor time).</source>
      <translation>El paso alcanzó el límite de CPU del perfil %1 (%2 de tiempo de procesador).</translation>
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
    <message>
      <source>Use Podman, which needs no special rights, or ask an administrator.</source>
      <translation>Use Podman, que no necesita permisos especiales, o consulte a un administrador.</translation>
    </message>
    <message>
      <source>Your account may not use Docker.</source>
      <translation>Su cuenta no tiene permiso para usar Docker.</translation>
    </message>
  </context>
  <context>
    <name>ScratchFolder</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
  </context>
  <context>
    <name>Sealed</name>
    <message>
      <source>Free some memory and try again.</source>
      <translation>Libere memoria y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>OpenSSL could not encrypt or decrypt.</source>
      <translation>OpenSSL no pudo cifrar o descifrar.</translation>
    </message>
  </context>
  <context>
    <name>Secret</name>
    <message>
      <source>a password</source>
      <translation>una contraseña</translation>
    </message>
    <message>
      <source>a private key</source>
      <translation>una clave privada</translation>
    </message>
    <message>
      <source>an API key</source>
      <translation>una clave de API</translation>
    </message>
    <message>
      <source>an access token</source>
      <translation>un token de acceso</translation>
    </message>
  </context>
  <context>
    <name>SentCommand</name>
    <message>
      <source>--%1 takes a whole number from 1.</source>
      <translation>--%1 requiere un número entero a partir de 1.</translation>
    </message>
    <message>
      <source>--project is missing.</source>
      <translation>Falta --project.</translation>
    </message>
    <message>
      <source>Conversation %1</source>
      <translation>Conversación %1</translation>
    </message>
    <message>
      <source>Give either --request or --search.</source>
      <translation>Indique --request o --search.</translation>
    </message>
    <message>
      <source>No request was found.</source>
      <translation>No se encontró ninguna solicitud.</translation>
    </message>
    <message>
      <source>Only those of this conversation.</source>
      <translation>Solo las de esta conversación.</translation>
    </message>
    <message>
      <source>Only those that hold this text.</source>
      <translation>Solo las que contienen este texto.</translation>
    </message>
    <message>
      <source>Print this request's body, byte for byte. The conversation is the latest unless one is given.</source>
      <translation>Mostrar el cuerpo de esta solicitud, byte a byte. Si no se indica conversación, se usa la última.</translation>
    </message>
    <message>
      <source>The project whose requests to list.</source>
      <translation>El proyecto cuyas solicitudes se listan.</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>No existe la conversación %1.</translation>
    </message>
  </context>
  <context>
    <name>SentFile</name>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 se guardó con una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>The record of request %1 in %2 is damaged.</source>
      <translation>El registro de la solicitud %1 en %2 está dañado.</translation>
    </message>
    <message>
      <source>There is no request %1.</source>
      <translation>No existe la solicitud %1.</translation>
    </message>
  </context>
  <context>
    <name>SentPages</name>
    <message>
      <source>Address and headers</source>
      <translation>Dirección y cabeceras</translation>
    </message>
    <message>
      <source>All of this request had been sent before.</source>
      <translation>Todo lo de esta solicitud ya se había enviado antes.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Respuesta</translation>
    </message>
    <message>
      <source>Assay's instructions</source>
      <translation>Instrucciones de Assay</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Cuerpo</translation>
    </message>
    <message>
      <source>Call of %1</source>
      <translation>Llamada a %1</translation>
    </message>
    <message>
      <source>Message %1: Claude's own, sent back</source>
      <translation>Mensaje %1: de Claude, reenviado</translation>
    </message>
    <message>
      <source>Message %1: from this computer</source>
      <translation>Mensaje %1: de este equipo</translation>
    </message>
    <message>
      <source>Options and tools</source>
      <translation>Opciones y herramientas</translation>
    </message>
    <message>
      <source>Result of a call</source>
      <translation>Resultado de una llamada</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Razonamiento</translation>
    </message>
    <message>
      <source>Tool and transport</source>
      <translation>Herramienta y transporte</translation>
    </message>
  </context>
  <context>
    <name>SentRequest</name>
    <message>
      <source>%1, try %2</source>
      <translation>%1, intento %2</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>MCP client</source>
      <translation>Cliente MCP</translation>
    </message>
    <message>
      <source>No response</source>
      <translation>Sin respuesta</translation>
    </message>
    <message>
      <source>Request %1</source>
      <translation>Solicitud %1</translation>
    </message>
    <message>
      <source>Request %1, for a summary</source>
      <translation>Solicitud %1, para un resumen</translation>
    </message>
    <message>
      <source>Result %1: %2</source>
      <translation>Resultado %1: %2</translation>
    </message>
  </context>
  <context>
    <name>ServeCommand</name>
    <message>
      <source>Add this computer there, in Settings.</source>
      <translation>Añada este equipo allí, en Configuración.</translation>
    </message>
    <message>
      <source>This command is for another computer's Assay, which starts it over ssh, without --json.</source>
      <translation>Este comando es para el Assay de otro equipo, que lo inicia por ssh, sin --json.</translation>
    </message>
  </context>
  <context>
    <name>Server</name>
    <message>
      <source>A server's name has up to 40 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.</source>
      <translation>El nombre de un servidor tiene hasta 40 letras, dígitos, puntos, guiones y guiones bajos, y empieza por una letra o un dígito.</translation>
    </message>
    <message>
      <source>Add it in Settings, or choose another place to run code.</source>
      <translation>Añádalo en Configuración o elija otro lugar donde ejecutar el código.</translation>
    </message>
    <message>
      <source>The host must be a name or an IP address, with nothing else.</source>
      <translation>El host debe ser un nombre o una dirección IP, sin nada más.</translation>
    </message>
    <message>
      <source>The path of assay on the server must start with / or ~/, and hold only letters from A to Z, digits and these: %1</source>
      <translation>La ruta de assay en el servidor debe empezar por / o ~/, y contener solo letras de la A a la Z, dígitos y estos signos: %1</translation>
    </message>
    <message>
      <source>The path “%1” must start with / or ~/, and hold none of these: %2</source>
      <translation>La ruta «%1» debe empezar por / o ~/, y no contener ninguno de estos signos: %2</translation>
    </message>
    <message>
      <source>The port must be a number from 1 to 65535.</source>
      <translation>El puerto debe ser un número de 1 a 65535.</translation>
    </message>
    <message>
      <source>The stored host key is damaged. Remove the server and add it again.</source>
      <translation>La clave de host guardada está dañada. Quite el servidor y vuelva a añadirlo.</translation>
    </message>
    <message>
      <source>There is no server named “%1”.</source>
      <translation>No hay ningún servidor llamado «%1».</translation>
    </message>
    <message>
      <source>“%1” is not a user name.</source>
      <translation>«%1» no es un nombre de usuario.</translation>
    </message>
  </context>
  <context>
    <name>ServerMessages</name>
    <message>
      <source>A workspace holds more than 100,000 files, too many to share with the server %1.</source>
      <translation>Una carpeta de trabajo contiene más de 100 000 archivos, demasiados para compartirlos con el servidor %1.</translation>
    </message>
    <message>
      <source>Assay did not start on the server %1 (%2).</source>
      <translation>Assay no se inició en el servidor %1 (%2).</translation>
    </message>
    <message>
      <source>Assay never asks for a password. Check the user name, and use a key that is in your ssh agent or has no passphrase.</source>
      <translation>Assay nunca pide una contraseña. Compruebe el nombre de usuario y use una clave que esté en su agente ssh o no tenga frase de contraseña.</translation>
    </message>
    <message>
      <source>Assay was not found on the server %1.</source>
      <translation>No se encontró Assay en el servidor %1.</translation>
    </message>
    <message>
      <source>Check its address, and that ssh connects to it from a terminal.</source>
      <translation>Compruebe su dirección y que ssh se conecta a él desde un terminal.</translation>
    </message>
    <message>
      <source>Check that both computers have free disk space.</source>
      <translation>Compruebe que ambos equipos tienen espacio libre en disco.</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or run code on this computer.</source>
      <translation>Elija una carpeta más pequeña o ejecute el código en este equipo.</translation>
    </message>
    <message>
      <source>Code cannot run on the server %1, because its sandbox did not start (%2).</source>
      <translation>No se puede ejecutar código en el servidor %1 porque su entorno aislado no se inició (%2).</translation>
    </message>
    <message>
      <source>Delete some, or reset the workspace.</source>
      <translation>Elimine algunos o restablezca la carpeta de trabajo.</translation>
    </message>
    <message>
      <source>Files could not be copied to or from the server %1 (%2).</source>
      <translation>No se pudieron copiar archivos al servidor %1 o desde él (%2).</translation>
    </message>
    <message>
      <source>Finished steps and their files are kept.</source>
      <translation>Los pasos terminados y sus archivos se conservan.</translation>
    </message>
    <message>
      <source>If its administrator confirms the change, remove the old key from known_hosts, then remove the server and add it again.</source>
      <translation>Si su administrador confirma el cambio, quite la clave antigua de known_hosts; después quite el servidor y vuelva a añadirlo.</translation>
    </message>
    <message>
      <source>Install OpenSSH (on Debian or Ubuntu: sudo apt install openssh-client).</source>
      <translation>Instale OpenSSH (en Debian o Ubuntu: sudo apt install openssh-client).</translation>
    </message>
    <message>
      <source>Install it there, or give its path in the server's settings.</source>
      <translation>Instálelo allí o indique su ruta en la configuración del servidor.</translation>
    </message>
    <message>
      <source>Install the same release as here (%1).</source>
      <translation>Instale la misma versión que aquí (%1).</translation>
    </message>
    <message>
      <source>Run assay doctor there.</source>
      <translation>Ejecute assay doctor allí.</translation>
    </message>
    <message>
      <source>Test the server in Settings to confirm its key, or connect to it once with ssh.</source>
      <translation>Pruebe el servidor en Configuración para confirmar su clave, o conéctese a él una vez con ssh.</translation>
    </message>
    <message>
      <source>The connection to the server %1 was closed, because it sent something that is not allowed (%2).</source>
      <translation>Se cerró la conexión con el servidor %1 porque envió algo que no está permitido (%2).</translation>
    </message>
    <message>
      <source>The connection to the server %1 was lost.</source>
      <translation>Se perdió la conexión con el servidor %1.</translation>
    </message>
    <message>
      <source>The host key of the server %1 has changed, so nothing was sent. Someone may be intercepting the connection.</source>
      <translation>La clave de host del servidor %1 ha cambiado, así que no se envió nada. Alguien podría estar interceptando la conexión.</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent.</source>
      <translation>No se conoce la clave de host del servidor %1, así que no se envió nada.</translation>
    </message>
    <message>
      <source>The persistent workspace is too large to copy to the server %1: the limit is 4 GB and 20,000 files.</source>
      <translation>La carpeta de trabajo permanente es demasiado grande para copiarla al servidor %1: el límite es de 4 GB y 20 000 archivos.</translation>
    </message>
    <message>
      <source>The program ssh is not installed.</source>
      <translation>El programa ssh no está instalado.</translation>
    </message>
    <message>
      <source>The server %1 could not be reached (%2).</source>
      <translation>No se pudo conectar con el servidor %1 (%2).</translation>
    </message>
    <message>
      <source>The server %1 has an older version of Assay.</source>
      <translation>El servidor %1 tiene una versión anterior de Assay.</translation>
    </message>
    <message>
      <source>The server %1 has another version of Assay (%2).</source>
      <translation>El servidor %1 tiene otra versión de Assay (%2).</translation>
    </message>
    <message>
      <source>The server %1 refused the login.</source>
      <translation>El servidor %1 rechazó el inicio de sesión.</translation>
    </message>
  </context>
  <context>
    <name>ServiceWords</name>
    <message>
      <source>Changed to fit the workbook</source>
      <translation>Cambios para adaptarse al libro</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Gráfico</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
  </context>
  <context>
    <name>SetAside</name>
    <message>
      <source>Line %1</source>
      <translation>Línea %1</translation>
    </message>
    <message>
      <source>Lines %1–%2</source>
      <translation>Líneas %1–%2</translation>
    </message>
    <message>
      <source>Lines not listed here: %L1</source>
      <translation>Líneas que no figuran aquí: %L1</translation>
    </message>
  </context>
  <context>
    <name>Source</name>
    <message>
      <source>Pasted text</source>
      <translation>Texto pegado</translation>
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
      <source>%1 leads through a link, and Assay follows no link in a workspace.</source>
      <translation>%1 pasa por un enlace, y Assay no sigue ningún enlace en una carpeta de trabajo.</translation>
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
    <name>SourceWalk</name>
    <message>
      <source>%1 has too many files for one table. The limit is %2 data files.</source>
      <translation>%1 tiene demasiados archivos para una sola tabla. El límite es de %2 archivos de datos.</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or fewer files.</source>
      <translation>Elija una carpeta más pequeña o menos archivos.</translation>
    </message>
    <message>
      <source>Files with an unusual ending can be added one by one.</source>
      <translation>Los archivos con una extensión poco habitual pueden añadirse uno a uno.</translation>
    </message>
    <message>
      <source>The folder %1 holds no data files.</source>
      <translation>La carpeta %1 no contiene archivos de datos.</translation>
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
    <name>StagingWords</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
      <source>%1 is a folder or a device, not a file.</source>
      <translation>%1 es una carpeta o un dispositivo, no un archivo.</translation>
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
      <translation>Columna</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Correlaciones</translation>
    </message>
    <message>
      <source>Histogram of %1</source>
      <translation>Histograma de %1</translation>
    </message>
    <message>
      <source>How does %1 differ by %2 in %3?</source>
      <translation>¿Cómo varía %1 según %2 en %3?</translation>
    </message>
    <message>
      <source>How has %1 in %2 changed over time?</source>
      <translation>¿Cómo ha cambiado %1 en %2 con el tiempo?</translation>
    </message>
    <message>
      <source>Is %1 related to %2 in %3?</source>
      <translation>¿Hay relación entre %1 y %2 en %3?</translation>
    </message>
    <message>
      <source>List the columns</source>
      <translation>Listar las columnas</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Valores ausentes</translation>
    </message>
    <message>
      <source>Rows by %1</source>
      <translation>Filas por %1</translation>
    </message>
    <message>
      <source>Rows over time</source>
      <translation>Filas a lo largo del tiempo</translation>
    </message>
    <message>
      <source>Scatter plot of %1 and %2</source>
      <translation>Gráfico de dispersión de %1 y %2</translation>
    </message>
    <message>
      <source>Summary statistics</source>
      <translation>Resumen estadístico</translation>
    </message>
    <message>
      <source>Time axis</source>
      <translation>Eje de tiempo</translation>
    </message>
    <message>
      <source>Trend of %1 over time</source>
      <translation>Tendencia de %1 en el tiempo</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>What stands out in %1, and what looks wrong?</source>
      <translation>¿Qué destaca en %1 y qué parece incorrecto?</translation>
    </message>
    <message>
      <source>Which values of %1 are most common in %2?</source>
      <translation>¿Qué valores de %1 son los más frecuentes en %2?</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>Eje X</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Eje Y</translation>
    </message>
  </context>
  <context>
    <name>StarterWriter</name>
    <message>
      <source>DuckDB goes through every row without loading the table. Infinities are left out.</source>
      <translation>DuckDB recorre todas las filas sin cargar la tabla. Se omiten los valores infinitos.</translation>
    </message>
    <message>
      <source>Pearson correlation</source>
      <translation>Correlación de Pearson</translation>
    </message>
    <message>
      <source>Pearson correlation, estimated from %1 random rows</source>
      <translation>Correlación de Pearson, estimada a partir de %1 filas aleatorias</translation>
    </message>
    <message>
      <source>Quartiles are estimated from a random sample.</source>
      <translation>Los cuartiles se estiman a partir de una muestra aleatoria.</translation>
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
    <name>WorkbookWords</name>
    <message>
      <source>First quartile</source>
      <translation>Primer cuartil</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Bigote inferior</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Tercer cuartil</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Bigote superior</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFile</name>
    <message numerus="yes">
      <source>%Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln archivo, %1</numerusform>
        <numerusform>%Ln archivos, %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At least %Ln file(s), %1</source>
      <translation>
        <numerusform>Al menos %Ln archivo, %1</numerusform>
        <numerusform>Al menos %Ln archivos, %1</numerusform>
      </translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Carpeta de trabajo permanente</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>Carpeta de trabajo temporal</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFiles</name>
    <message>
      <source>%1 changed while it was being copied.</source>
      <translation>%1 cambió mientras se copiaba.</translation>
    </message>
    <message>
      <source>%1 could not be copied: %2.</source>
      <translation>No se pudo copiar %1: %2.</translation>
    </message>
    <message>
      <source>%1 could not be deleted: %2.</source>
      <translation>No se pudo eliminar %1: %2.</translation>
    </message>
    <message>
      <source>%1 could not be moved to the trash, so only part of the workspace was emptied.</source>
      <translation>No se pudo mover %1 a la papelera, así que solo se vació parte de la carpeta de trabajo.</translation>
    </message>
    <message>
      <source>%1 exists already.</source>
      <translation>%1 ya existe.</translation>
    </message>
    <message>
      <source>%1 is not available, so nothing was deleted.</source>
      <translation>%1 no está disponible, así que no se eliminó nada.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Elija otro nombre.</translation>
    </message>
    <message>
      <source>Give a relative path with no “..” in it.</source>
      <translation>Indique una ruta relativa que no contenga «..».</translation>
    </message>
    <message>
      <source>No file was named.</source>
      <translation>No se indicó ningún archivo.</translation>
    </message>
    <message>
      <source>The folder is too large to copy. The limits are %1 files and %2 levels.</source>
      <translation>La carpeta es demasiado grande para copiarla. Los límites son %1 archivos y %2 niveles.</translation>
    </message>
    <message>
      <source>“%1” is not a path within the workspace.</source>
      <translation>«%1» no es una ruta dentro de la carpeta de trabajo.</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceOptions</name>
    <message>
      <source>--files needs a folder.</source>
      <translation>--files necesita una carpeta.</translation>
    </message>
    <message>
      <source>Choose local, container, or ssh:NAME for a server that you added in Settings.</source>
      <translation>Elija local, container, o ssh:NOMBRE para un servidor que haya añadido en Configuración.</translation>
    </message>
    <message>
      <source>Let code write to the persistent workspace.</source>
      <translation>Permitir que el código escriba en la carpeta de trabajo permanente.</translation>
    </message>
    <message>
      <source>Make this folder the persistent workspace, read-only to code.</source>
      <translation>Usar esta carpeta como carpeta de trabajo permanente, de solo lectura para el código.</translation>
    </message>
    <message>
      <source>There is no back end named “%1”.</source>
      <translation>No hay ningún lugar de ejecución llamado «%1».</translation>
    </message>
    <message>
      <source>Where code runs: local (default), container or ssh:NAME.</source>
      <translation>Dónde se ejecuta el código: local (predeterminado), container o ssh:NOMBRE.</translation>
    </message>
  </context>
  <context>
    <name>assay::AccessTokens</name>
    <message>
      <source>%1 is damaged, or from a newer version of Assay.</source>
      <translation>%1 está dañado o es de una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>%1 was removed in the meantime.</source>
      <translation>%1 se quitó mientras tanto.</translation>
    </message>
    <message>
      <source>A token is never sent over plain http, except to this computer.</source>
      <translation>Un token nunca se envía por http sin cifrar, salvo a este equipo.</translation>
    </message>
    <message>
      <source>A token is one line of at most %1 ASCII characters.</source>
      <translation>Un token es una línea de %1 caracteres ASCII como máximo.</translation>
    </message>
    <message>
      <source>Enter the token again in Settings.</source>
      <translation>Vuelva a introducir el token en Configuración.</translation>
    </message>
    <message>
      <source>Give a name, with a port or http:// if it needs one.</source>
      <translation>Indique un nombre, con un puerto o http:// si lo necesita.</translation>
    </message>
    <message>
      <source>That is not a host.</source>
      <translation>Eso no es un host.</translation>
    </message>
    <message>
      <source>The keychain no longer has the token for %1.</source>
      <translation>El llavero ya no tiene el token de %1.</translation>
    </message>
    <message>
      <source>The list holds at most %1 hosts.</source>
      <translation>La lista admite como máximo %1 hosts.</translation>
    </message>
    <message>
      <source>The token is empty.</source>
      <translation>El token está vacío.</translation>
    </message>
    <message>
      <source>The token may still be stored in it.</source>
      <translation>Puede que el token siga guardado en él.</translation>
    </message>
    <message>
      <source>Update Assay, or delete the file and restart.</source>
      <translation>Actualice Assay, o elimine el archivo y reinicie.</translation>
    </message>
    <message>
      <source>Use the host's https address.</source>
      <translation>Use la dirección https del host.</translation>
    </message>
  </context>
  <context>
    <name>assay::Action</name>
    <message>
      <source>Background command</source>
      <translation>Comando en segundo plano</translation>
    </message>
    <message>
      <source>Check on a command</source>
      <translation>Consultar un comando</translation>
    </message>
    <message>
      <source>Clone repository</source>
      <translation>Clonar repositorio</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Edit file</source>
      <translation>Editar archivo</translation>
    </message>
    <message>
      <source>Find files</source>
      <translation>Buscar archivos</translation>
    </message>
    <message>
      <source>Git</source>
      <translation>Git</translation>
    </message>
    <message>
      <source>Inspect the sandbox</source>
      <translation>Inspeccionar el entorno aislado</translation>
    </message>
    <message>
      <source>List files</source>
      <translation>Listar archivos</translation>
    </message>
    <message>
      <source>Read file</source>
      <translation>Leer archivo</translation>
    </message>
    <message>
      <source>Search files</source>
      <translation>Buscar en archivos</translation>
    </message>
    <message>
      <source>Search the web</source>
      <translation>Buscar en la web</translation>
    </message>
    <message>
      <source>Stop a command</source>
      <translation>Detener un comando</translation>
    </message>
    <message>
      <source>Write file</source>
      <translation>Escribir archivo</translation>
    </message>
  </context>
  <context>
    <name>assay::ActionRow</name>
    <message>
      <source>Allow</source>
      <translation>Permitir</translation>
    </message>
    <message>
      <source>Claude wants to do this in the sandbox.</source>
      <translation>Claude quiere hacer esto en el entorno aislado.</translation>
    </message>
    <message>
      <source>Claude wants to make this change wherever the text occurs in the file.</source>
      <translation>Claude quiere hacer este cambio en todos los lugares del archivo donde aparece el texto.</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Motivo de Claude: %1</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>Contraer %1</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>Expandir %1</translation>
    </message>
    <message>
      <source>In the project's persistent workspace.</source>
      <translation>En la carpeta de trabajo permanente del proyecto.</translation>
    </message>
    <message>
      <source>Pages found</source>
      <translation>Páginas encontradas</translation>
    </message>
    <message>
      <source>Persistent</source>
      <translation>Permanente</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Stop this background command</source>
      <translation>Detener este comando en segundo plano</translation>
    </message>
    <message>
      <source>The whole address</source>
      <translation>La dirección completa</translation>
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
    <name>assay::AllowlistProxy</name>
    <message>
      <source>The sandbox's proxy could not start: %1.</source>
      <translation>El proxy del entorno aislado no pudo iniciarse: %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message numerus="yes">
      <source>%n figure(s) traced to results</source>
      <translation>
        <numerusform>%n cifra rastreada hasta los resultados</numerusform>
        <numerusform>%n cifras rastreadas hasta los resultados</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n not computed</source>
      <translation>
        <numerusform>%n sin calcular</numerusform>
        <numerusform>%n sin calcular</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>Haga la pregunta de nuevo.</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>Para preguntar hace falta una clave de Claude.</translation>
    </message>
    <message>
      <source>Claude's answer</source>
      <translation>Respuesta de Claude</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>Calcularla</translation>
    </message>
    <message>
      <source>Compute them</source>
      <translation>Calcularlas</translation>
    </message>
    <message>
      <source>No step computed this in your answer: %1. Compute it in a step that prints it with a label, and correct the answer if it differs.</source>
      <translation>Ningún paso calculó esto en tu respuesta: %1. Calcúlalo en un paso que lo muestre con una etiqueta y corrige la respuesta si difiere.</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>Sin calcular</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Fuentes</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>Desactualizado: un paso o una tabla ha cambiado desde que se escribió esto.</translation>
    </message>
    <message>
      <source>This answer is from before the privacy settings were tightened.</source>
      <translation>Esta respuesta es anterior al endurecimiento de los ajustes de privacidad.</translation>
    </message>
    <message>
      <source>Traced to %1</source>
      <translation>Rastreada hasta %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AttachmentChip</name>
    <message>
      <source>Attached view of %1</source>
      <translation>Vista adjunta de %1</translation>
    </message>
    <message>
      <source>Claude gets this with the question:</source>
      <translation>Claude recibe esto con la pregunta:</translation>
    </message>
    <message>
      <source>Remove the attached view</source>
      <translation>Quitar la vista adjunta</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditDialog</name>
    <message>
      <source>%1 To notice a later rewrite of the whole log, keep its latest hash elsewhere.</source>
      <translation>%1 Para detectar si más adelante se reescribe todo el registro, guarde su último hash en otro lugar.</translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>Registro de auditoría</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Copy hash</source>
      <translation>Copiar el hash</translation>
    </message>
    <message>
      <source>Copying takes up to %L1 entries. Export the log instead.</source>
      <translation>Se pueden copiar hasta %L1 entradas. Exporte el registro.</translation>
    </message>
    <message>
      <source>Export the audit log</source>
      <translation>Exportar el registro de auditoría</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>No entries</source>
      <translation>No hay entradas</translation>
    </message>
    <message>
      <source>No entry matches</source>
      <translation>Ninguna entrada coincide</translation>
    </message>
    <message>
      <source>Search entries, or paste a hash</source>
      <translation>Busque entradas o pegue un hash</translation>
    </message>
    <message>
      <source>Steps, profiles, limits, installs, connections and requests are listed here.</source>
      <translation>Aquí se listan pasos, perfiles, límites, instalaciones, conexiones y solicitudes.</translation>
    </message>
    <message>
      <source>The audit log cannot be read</source>
      <translation>No se puede leer el registro de auditoría</translation>
    </message>
    <message>
      <source>The entry as it is stored</source>
      <translation>La entrada tal como está guardada</translation>
    </message>
    <message>
      <source>Verify again</source>
      <translation>Verificar de nuevo</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>Verificando…</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditLog</name>
    <message>
      <source>The audit log could not be written. %1</source>
      <translation>No se pudo escribir el registro de auditoría. %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditModel</name>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Qué</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Cuándo</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendChooser</name>
    <message>
      <source>Containers and servers…</source>
      <translation>Contenedores y servidores…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Iniciar</translation>
    </message>
    <message>
      <source>Start the sandbox</source>
      <translation>Iniciar el entorno aislado</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Stop the sandbox</source>
      <translation>Detener el entorno aislado</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Dónde se ejecuta el código</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendsPage</name>
    <message>
      <source>Container</source>
      <translation>Contenedor</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>Servidores</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Dónde se ejecuta el código</translation>
    </message>
  </context>
  <context>
    <name>assay::BackgroundCommands</name>
    <message>
      <source>At most %1 commands can run in the background.</source>
      <translation>Pueden ejecutarse como máximo %1 comandos en segundo plano.</translation>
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
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <source>time</source>
      <translation>hora</translation>
    </message>
  </context>
  <context>
    <name>assay::CellViewer</name>
    <message>
      <source>%1, row %2</source>
      <translation>%1, fila %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln character(s)</source>
      <translation>
        <numerusform>%Ln carácter</numerusform>
        <numerusform>%Ln caracteres</numerusform>
      </translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes %L1 characters.</source>
      <translation>Solo se muestra el principio. Al copiar se incluyen %L1 caracteres.</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes all %L1 characters.</source>
      <translation>Solo se muestra el principio. Al copiar se incluyen los %L1 caracteres.</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>The value is missing.</source>
      <translation>Falta el valor.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChangedFiles</name>
    <message>
      <source>Changed · %1</source>
      <translation>Modificado · %1</translation>
    </message>
    <message>
      <source>New · %1</source>
      <translation>Nuevo · %1</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Carpeta de trabajo permanente</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Eliminado</translation>
    </message>
    <message>
      <source>Show %1 in the Files tab</source>
      <translation>Mostrar %1 en la pestaña Archivos</translation>
    </message>
    <message numerus="yes">
      <source>and %Ln more file(s)</source>
      <translation>
        <numerusform>y %Ln archivo más</numerusform>
        <numerusform>y %Ln archivos más</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChartControls</name>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>Intervalos</translation>
    </message>
    <message>
      <source>Calculate</source>
      <translation>Calcular</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Categorías</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>Agrupar por</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Número de filas</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>Eje X</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Eje Y</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartExport</name>
    <message>
      <source>Column</source>
      <translation>Columna</translation>
    </message>
    <message>
      <source>First quartile</source>
      <translation>Primer cuartil</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Desde</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Bigote inferior</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Valores atípicos</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Tercer cuartil</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Bigote superior</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartLegend</name>
    <message>
      <source>Legend</source>
      <translation>Leyenda</translation>
    </message>
    <message>
      <source>Show or hide %1</source>
      <translation>Mostrar u ocultar %1</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartReader</name>
    <message>
      <source>This chart cannot be shown: “%1” in its description is damaged or too large.</source>
      <translation>No se puede mostrar este gráfico: el elemento «%1» de su descripción está dañado o es demasiado grande.</translation>
    </message>
    <message>
      <source>This chart was made by a newer version of Assay.</source>
      <translation>Este gráfico se creó con una versión más reciente de Assay.</translation>
    </message>
    <message>
      <source>Update Assay to see it.</source>
      <translation>Actualice Assay para verlo.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTab</name>
    <message>
      <source>%1 of %2, as filtered under Data</source>
      <translation>%1 de %2, según el filtro de «Datos»</translation>
    </message>
    <message>
      <source>Add a file, and a first chart of it appears here.</source>
      <translation>Añada un archivo y aquí aparecerá un primer gráfico.</translation>
    </message>
    <message>
      <source>Drawing the chart…</source>
      <translation>Dibujando el gráfico…</translation>
    </message>
    <message>
      <source>Nothing to chart yet</source>
      <translation>Aún no hay nada que representar</translation>
    </message>
    <message>
      <source>This chart cannot be drawn</source>
      <translation>No se puede dibujar este gráfico</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTicks</name>
    <message>
      <source>MMM d</source>
      <translation>d MMM</translation>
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
      <translation>Primer cuartil</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Bigote inferior</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Valores atípicos</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Tercer cuartil</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Bigote superior</translation>
    </message>
    <message>
      <source>Week of %1</source>
      <translation>Semana del %1</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTitlesEditor</name>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Categorías</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Titles</source>
      <translation>Títulos</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>Eje X</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Eje Y</translation>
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
    <name>assay::ChartWords</name>
    <message>
      <source>%1 against %2</source>
      <translation>%1 frente a %2</translation>
    </message>
    <message>
      <source>%1 by %2</source>
      <translation>%1 por %2</translation>
    </message>
    <message>
      <source>%1 by day</source>
      <translation>%1 por día</translation>
    </message>
    <message>
      <source>%1 by hour</source>
      <translation>%1 por hora</translation>
    </message>
    <message>
      <source>%1 by minute</source>
      <translation>%1 por minuto</translation>
    </message>
    <message>
      <source>%1 by month</source>
      <translation>%1 por mes</translation>
    </message>
    <message>
      <source>%1 by quarter</source>
      <translation>%1 por trimestre</translation>
    </message>
    <message>
      <source>%1 by second</source>
      <translation>%1 por segundo</translation>
    </message>
    <message>
      <source>%1 by week</source>
      <translation>%1 por semana</translation>
    </message>
    <message>
      <source>%1 by year</source>
      <translation>%1 por año</translation>
    </message>
    <message>
      <source>%1 chart: %2.</source>
      <translation>Gráfico (%1): %2.</translation>
    </message>
    <message>
      <source>%1 does not hold numbers.</source>
      <translation>%1 no contiene números.</translation>
    </message>
    <message>
      <source>%1 over time</source>
      <translation>%1 a lo largo del tiempo</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 a %2</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1: highest %2 at %3, lowest %4 at %5.</source>
      <translation>%1: máximo de %2 en %3, mínimo de %4 en %5.</translation>
    </message>
    <message>
      <source>%1: highest median %2 at %3, lowest %4 at %5.</source>
      <translation>%1: mediana más alta de %2 en %3, más baja de %4 en %5.</translation>
    </message>
    <message>
      <source>%1B</source>
      <translation>%1 mil M</translation>
    </message>
    <message>
      <source>%1M</source>
      <translation>%1 M</translation>
    </message>
    <message>
      <source>%1T</source>
      <translation>%1 B</translation>
    </message>
    <message>
      <source>%1k</source>
      <translation>%1 mil</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(sin valor)</translation>
    </message>
    <message>
      <source>(other)</source>
      <translation>(otros)</translation>
    </message>
    <message>
      <source>A pie cannot show the negative totals of %1.</source>
      <translation>Un gráfico circular no puede mostrar los totales negativos de %1.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>Barras</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>Cajas</translation>
    </message>
    <message>
      <source>Choose a bar chart.</source>
      <translation>Elija un gráfico de barras.</translation>
    </message>
    <message>
      <source>Choose a longer period, or a line chart.</source>
      <translation>Elija un periodo más largo o un gráfico de líneas.</translation>
    </message>
    <message>
      <source>Choose another column.</source>
      <translation>Elija otra columna.</translation>
    </message>
    <message>
      <source>Choose other columns, or another kind.</source>
      <translation>Elija otras columnas u otro tipo.</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Recuento</translation>
    </message>
    <message>
      <source>Count of %1</source>
      <translation>Recuento de %1</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <source>Distinct count</source>
      <translation>Recuento de distintos</translation>
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation>Valores distintos de %1</translation>
    </message>
    <message>
      <source>Distribution of %1</source>
      <translation>Distribución de %1</translation>
    </message>
    <message>
      <source>Each row</source>
      <translation>Cada fila</translation>
    </message>
    <message>
      <source>Filter out the largest.</source>
      <translation>Excluya los más grandes con un filtro.</translation>
    </message>
    <message>
      <source>Filter the table, or choose a column with fewer different values.</source>
      <translation>Filtre la tabla o elija una columna con menos valores distintos.</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>Histograma</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>Hora</translation>
    </message>
    <message>
      <source>Left out: %1 where %2 is not finite.</source>
      <translation>Sin incluir: %1 con un valor no finito en %2.</translation>
    </message>
    <message>
      <source>Left out: %1 without a value in %2.</source>
      <translation>Sin incluir: %1 sin valor en %2.</translation>
    </message>
    <message>
      <source>Line</source>
      <comment>chart</comment>
      <translation>Líneas</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Maximum of %1</source>
      <translation>Máximo de %1</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Mean of %1</source>
      <translation>Media de %1</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Median of %1</source>
      <translation>Mediana de %1</translation>
    </message>
    <message>
      <source>Medians and quartiles are estimates.</source>
      <translation>Las medianas y los cuartiles son estimaciones.</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Minimum of %1</source>
      <translation>Mínimo de %1</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>Minuto</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mes</translation>
    </message>
    <message>
      <source>Pie</source>
      <translation>Circular</translation>
    </message>
    <message>
      <source>Quarter</source>
      <translation>Trimestre</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>Dispersión</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Segundo</translation>
    </message>
    <message>
      <source>Showing %1 of %2 outliers, including the most extreme.</source>
      <translation>Se muestran %1 de %2 valores atípicos, incluidos los más extremos.</translation>
    </message>
    <message>
      <source>Showing %1 of the %2 values of %3; (other) holds the rest.</source>
      <translation>Se muestran %1 de los %2 valores de %3; (otros) agrupa el resto.</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>Suma</translation>
    </message>
    <message>
      <source>Sum of %1</source>
      <translation>Suma de %1</translation>
    </message>
    <message>
      <source>That makes %1 periods, and this kind of chart takes up to %2.</source>
      <translation>Eso da %1 periodos, y este tipo de gráfico admite hasta %2.</translation>
    </message>
    <message>
      <source>The data covers only part of the first or last period.</source>
      <translation>Los datos solo cubren parte del primer o del último periodo.</translation>
    </message>
    <message>
      <source>The values are too large to chart.</source>
      <translation>Los valores son demasiado grandes para representarlos.</translation>
    </message>
    <message>
      <source>These columns do not suit this kind of chart.</source>
      <translation>Estas columnas no sirven para este tipo de gráfico.</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points, keeping the peaks and troughs.</source>
      <translation>Reducido a %1 de %2 puntos, conservando los picos y los valles.</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points: a sample, and the outlying ones.</source>
      <translation>Reducido a %1 de %2 puntos: una muestra y los atípicos.</translation>
    </message>
    <message>
      <source>This chart needs more memory than there is.</source>
      <translation>Este gráfico necesita más memoria de la disponible.</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>Semana</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Año</translation>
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
      <source>Export</source>
      <translation>Exportar</translation>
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
    <name>assay::CheckList</name>
    <message>
      <source>Failed the self-test</source>
      <translation>No superó la autoprueba</translation>
    </message>
    <message>
      <source>In force</source>
      <translation>En vigor</translation>
    </message>
    <message>
      <source>Passed the self-test</source>
      <translation>Superó la autoprueba</translation>
    </message>
    <message>
      <source>Weaker than usual</source>
      <translation>Más débil de lo habitual</translation>
    </message>
  </context>
  <context>
    <name>assay::ChipBar</name>
    <message>
      <source>Clear all</source>
      <translation>Borrar todo</translation>
    </message>
    <message>
      <source>Filters and sorting</source>
      <translation>Filtros y orden</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Quitar %1</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Changes</source>
      <translation>Cambios</translation>
    </message>
    <message>
      <source>JavaScript code</source>
      <translation>Código JavaScript</translation>
    </message>
    <message>
      <source>Python code</source>
      <translation>Código Python</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>Consulta SQL</translation>
    </message>
    <message>
      <source>Shell command</source>
      <translation>Comando de shell</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>Para salir del editor, pulse Esc y luego Tab.</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnChooser</name>
    <message>
      <source>Choose columns</source>
      <translation>Elegir columnas</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Número de filas</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnHeader</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Oculta a Claude</translation>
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
      <source>First steps</source>
      <translation>Primeros pasos</translation>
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
    <name>assay::ContainerPanel</name>
    <message>
      <source>A conversation can run its code in a container that has no network. Choose that on the conversation's badge.</source>
      <translation>Una conversación puede ejecutar su código en un contenedor sin red. Elíjalo en la insignia de la conversación.</translation>
    </message>
    <message>
      <source>Assay never downloads an image by itself. Building one downloads Debian and the packages, and needs about 1.5 GB of disk.</source>
      <translation>Assay nunca descarga una imagen por su cuenta. Al crear una se descargan Debian y los paquetes, y se necesitan unos 1,5 GB de disco.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Build image</source>
      <translation>Crear imagen</translation>
    </message>
    <message>
      <source>Building the image…</source>
      <translation>Creando la imagen…</translation>
    </message>
    <message>
      <source>Building: %1</source>
      <translation>Creando: %1</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Motor</translation>
    </message>
    <message>
      <source>Engine options</source>
      <translation>Opciones del motor</translation>
    </message>
    <message>
      <source>Found %1 at %2.</source>
      <translation>Se encontró %1 en %2.</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <source>Seldom needed. For example: %1</source>
      <translation>Rara vez hacen falta. Por ejemplo: %1</translation>
    </message>
    <message>
      <source>Starting a container…</source>
      <translation>Iniciando un contenedor…</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Probar</translation>
    </message>
    <message>
      <source>The container works.</source>
      <translation>El contenedor funciona.</translation>
    </message>
    <message>
      <source>This engine sets no cap on memory, so only measuring limits it.</source>
      <translation>Este motor no fija ningún tope de memoria, así que solo la limita la medición.</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>El nombre de una conversación no puede estar vacío.</translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>Haga la pregunta de nuevo.</translation>
    </message>
    <message>
      <source>Filter it first, or choose a larger profile.</source>
      <translation>Fíltrela primero o elija un perfil más amplio.</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>Si son datos, guárdelos en un archivo y añádalo.</translation>
    </message>
    <message>
      <source>Remove it, or attach it again.</source>
      <translation>Quítela o adjúntela de nuevo.</translation>
    </message>
    <message>
      <source>Run it again from its card, or show the table in a new step.</source>
      <translation>Vuelva a ejecutarlo desde su tarjeta, o muestre la tabla en un paso nuevo.</translation>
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
      <source>The view was attached before the privacy settings were tightened.</source>
      <translation>La vista se adjuntó antes de endurecer los ajustes de privacidad.</translation>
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
      <source>This answer was begun before the privacy settings were tightened.</source>
      <translation>Esta respuesta se empezó antes de endurecer los ajustes de privacidad.</translation>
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
      <source>This step wrote to the persistent workspace, and would do so again.</source>
      <translation>Este paso escribió en la carpeta de trabajo permanente y volvería a hacerlo.</translation>
    </message>
    <message>
      <source>This table could not be written out for the grid. The %1 profile allows %2 for that.</source>
      <translation>No se pudo escribir esta tabla para la cuadrícula. El perfil %1 permite %2 para ello.</translation>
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
    <name>assay::CustomProfileEditor</name>
    <message>
      <source>A folder’s path</source>
      <translation>Ruta de una carpeta</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>Dominios permitidos</translation>
    </message>
    <message>
      <source>At once, counting Python itself</source>
      <translation>A la vez, contando el propio Python</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>Examinar…</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Code can read all that is in them, and what it prints goes to Claude.</source>
      <translation>El código puede leer todo lo que contienen, y lo que muestre va a Claude.</translation>
    </message>
    <message>
      <source>Code can send your data to these domains.</source>
      <translation>El código puede enviar sus datos a estos dominios.</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disco</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Carpetas adicionales</translation>
    </message>
    <message>
      <source>Give its whole path.</source>
      <translation>Indique su ruta completa.</translation>
    </message>
    <message>
      <source>MB for code and its variables</source>
      <translation>MB para el código y sus variables</translation>
    </message>
    <message>
      <source>MB in the workspace</source>
      <translation>MB en la carpeta de trabajo</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>Sin tope</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Procesos</translation>
    </message>
    <message>
      <source>Seconds for each step</source>
      <translation>Segundos por paso</translation>
    </message>
    <message>
      <source>Seconds of processor time for each step</source>
      <translation>Segundos de procesador por paso</translation>
    </message>
    <message>
      <source>There is no folder at %1.</source>
      <translation>No hay ninguna carpeta en %1.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>To use this profile, choose Custom on a conversation’s badge. A change restarts Python in the conversations that use it.</source>
      <translation>Para usar este perfil, elija Personalizado en la insignia de una conversación. Un cambio reinicia Python en las conversaciones que lo usan.</translation>
    </message>
    <message>
      <source>With none, code stays offline.</source>
      <translation>Si no hay ninguno, el código queda sin conexión.</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileList</name>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Quitar %1</translation>
    </message>
    <message>
      <source>The list is full. It holds %1 entries.</source>
      <translation>La lista está llena. Admite %1 entradas.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Press Enter to read a cell in full, and the menu key to sort or filter its column.</source>
      <translation>Pulse Intro para leer una celda completa, y la tecla de menú para ordenar o filtrar su columna.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation>No se pudo leer %1</translation>
    </message>
    <message>
      <source>Back to the conversation</source>
      <translation>Volver a la conversación</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Gráfico</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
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
      <source>Fill the window</source>
      <translation>Ocupar toda la ventana</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>Aún no hay datos</translation>
    </message>
    <message>
      <source>Open a project first, to keep the table in.</source>
      <translation>Abra primero un proyecto donde guardar la tabla.</translation>
    </message>
    <message>
      <source>Profiling the columns… %L1%</source>
      <translation>Calculando el perfil de las columnas… %L1 %</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Leyendo %1…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>The result of “%1”.</source>
      <translation>El resultado de «%1».</translation>
    </message>
    <message>
      <source>The variable %1, as it was when you opened it.</source>
      <translation>La variable %1, tal como estaba cuando la abrió.</translation>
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
      <source>The data service stopped while writing %1. %2</source>
      <translation>El servicio de datos se detuvo al escribir %1. %2</translation>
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
    <name>assay::DocumentView</name>
    <message>
      <source>From here on, the preview shows only code. Other parts: %L1.</source>
      <translation>A partir de aquí, la vista previa solo muestra el código. Otras partes: %L1.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>The preview ends here. Parts that follow: %L1.</source>
      <translation>La vista previa termina aquí. Partes que siguen: %L1.</translation>
    </message>
  </context>
  <context>
    <name>assay::Download</name>
    <message>
      <source>Another download is running.</source>
      <translation>Hay otra descarga en curso.</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>Espere a que termine o cancélela.</translation>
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
    <name>assay::ExportDialog</name>
    <message>
      <source>A summary, a sheet for each table and chart, and the method.</source>
      <translation>Un resumen, una hoja por tabla y gráfico, y el método.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Data that it includes</source>
      <translation>Datos que incluye</translation>
    </message>
    <message>
      <source>Encrypt with a passphrase</source>
      <translation>Cifrar con una frase de contraseña</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Libro de Excel</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>Include hidden columns</source>
      <translation>Incluir las columnas ocultas</translation>
    </message>
    <message>
      <source>Include the code</source>
      <translation>Incluir el código</translation>
    </message>
    <message>
      <source>Include the data</source>
      <translation>Incluir los datos</translation>
    </message>
    <message>
      <source>Jupyter notebook</source>
      <translation>Cuaderno de Jupyter</translation>
    </message>
    <message>
      <source>Keep it brief</source>
      <translation>Versión breve</translation>
    </message>
    <message>
      <source>Numbered pages, with a list of the traced figures.</source>
      <translation>Páginas numeradas, con una lista de las cifras rastreadas.</translation>
    </message>
    <message>
      <source>One file for any browser. A click on a figure shows its receipt, also offline.</source>
      <translation>Un solo archivo para cualquier navegador. Un clic en una cifra muestra su comprobante, también sin conexión.</translation>
    </message>
    <message>
      <source>Only the text, charts and short tables.</source>
      <translation>Solo el texto, los gráficos y las tablas cortas.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Frase de contraseña</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>Preparando la vista previa…</translation>
    </message>
    <message>
      <source>Python script</source>
      <translation>Script de Python</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Receta</translation>
    </message>
    <message>
      <source>Runs again without Claude: on next month's files, or to check each figure.</source>
      <translation>Se vuelve a ejecutar sin Claude: con los archivos del mes siguiente o para comprobar cada cifra.</translation>
    </message>
    <message>
      <source>Runs without Assay, from a zip file of the data that is saved beside it.</source>
      <translation>Se ejecuta sin Assay, con un archivo zip de los datos que se guarda al lado.</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>Guardado como %1.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <source>The name must end in .%1.</source>
      <translation>El nombre debe terminar en .%1.</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>Otra vez la misma</translation>
    </message>
    <message>
      <source>The two passphrases differ.</source>
      <translation>Las dos frases de contraseña no coinciden.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Página web</translation>
    </message>
  </context>
  <context>
    <name>assay::Fetcher</name>
    <message>
      <source>Cancelled. Nothing was installed.</source>
      <translation>Cancelado. No se instaló nada.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileActions</name>
    <message>
      <source>%1 is not available, so nothing was copied.</source>
      <translation>%1 no está disponible, así que no se copió nada.</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>Añadir como tabla</translation>
    </message>
    <message>
      <source>Add with all columns hidden?</source>
      <translation>¿Añadir con todas las columnas ocultas?</translation>
    </message>
    <message>
      <source>At most %1 can be dragged out at once.</source>
      <translation>Se pueden arrastrar fuera como máximo %1 a la vez.</translation>
    </message>
    <message>
      <source>Choose the persistent workspace</source>
      <translation>Elegir la carpeta de trabajo permanente</translation>
    </message>
    <message>
      <source>Columns are hidden in this project. Code reads a workspace's files whole, so Claude can see any hidden values that they hold.</source>
      <translation>En este proyecto hay columnas ocultas. El código lee enteros los archivos de una carpeta de trabajo, así que Claude puede ver los valores ocultos que contengan.</translation>
    </message>
    <message>
      <source>Copy in</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy into %1</source>
      <translation>Copiar en %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
      <source>Delete %Ln item(s)?</source>
      <translation>
        <numerusform>¿Eliminar %Ln elemento?</numerusform>
        <numerusform>¿Eliminar %Ln elementos?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete all</source>
      <translation>Eliminar todo</translation>
    </message>
    <message>
      <source>Everything in this folder goes to the trash, whoever put it there. The folder and the tables stay.</source>
      <translation>Todo lo que hay en esta carpeta va a la papelera, sin importar quién lo puso ahí. La carpeta y las tablas se conservan.</translation>
    </message>
    <message>
      <source>Everything in this folder is deleted for good, whoever put it there. This cannot be undone.</source>
      <translation>Todo lo que hay en esta carpeta se elimina definitivamente, sin importar quién lo puso ahí. Esto no se puede deshacer.</translation>
    </message>
    <message>
      <source>Files of the persistent workspace go to the trash. Those of the temporary one are deleted for good.</source>
      <translation>Los archivos de la carpeta de trabajo permanente van a la papelera. Los de la temporal se eliminan definitivamente.</translation>
    </message>
    <message>
      <source>Its files are deleted for good, and Python forgets its variables. The conversation and the tables stay.</source>
      <translation>Sus archivos se eliminan definitivamente y Python olvida sus variables. La conversación y las tablas se conservan.</translation>
    </message>
    <message>
      <source>Let code read these files?</source>
      <translation>¿Permitir que el código lea estos archivos?</translation>
    </message>
    <message>
      <source>Move all to the trash</source>
      <translation>Mover todo a la papelera</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>No se pudo abrir ningún gestor de archivos.</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Restablecer</translation>
    </message>
    <message>
      <source>Reset the persistent workspace?</source>
      <translation>¿Restablecer la carpeta de trabajo permanente?</translation>
    </message>
    <message>
      <source>Reset the temporary workspace?</source>
      <translation>¿Restablecer la carpeta de trabajo temporal?</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>Guardar una copia</translation>
    </message>
    <message>
      <source>Save a copy instead.</source>
      <translation>Guarde una copia en su lugar.</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>Guardado como %1.</translation>
    </message>
    <message numerus="yes">
      <source>The copy is complete, except for %Ln link(s) or special file(s).</source>
      <translation>
        <numerusform>La copia está completa, salvo %Ln enlace o archivo especial.</numerusform>
        <numerusform>La copia está completa, salvo %Ln enlaces o archivos especiales.</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>La carpeta es %1.</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
      <source>This goes to the trash.</source>
      <translation>Esto irá a la papelera.</translation>
    </message>
    <message>
      <source>This workspace is withheld from code, so the table's columns start out hidden from Claude. You can show them from their menus in the grid.</source>
      <translation>Esta carpeta de trabajo está bloqueada para el código, así que las columnas de la tabla empiezan ocultas para Claude. Puede mostrarlas desde sus menús en la cuadrícula.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileCopier</name>
    <message>
      <source>Copying %1… %2</source>
      <translation>Copiando %1… %2</translation>
    </message>
    <message numerus="yes">
      <source>Copying %1… %2, and %Ln more</source>
      <translation>
        <numerusform>Copiando %1… %2, y %Ln más</numerusform>
        <numerusform>Copiando %1… %2, y %Ln más</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileGroupBanner</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>One table</source>
      <translation>Una sola tabla</translation>
    </message>
    <message>
      <source>Separate tables</source>
      <translation>Tablas separadas</translation>
    </message>
    <message>
      <source>The %1 files in this folder have different columns: %2. How should they be added?</source>
      <translation>Los %1 archivos de esta carpeta tienen columnas distintas: %2. ¿Cómo desea añadirlos?</translation>
    </message>
    <message>
      <source>These %1 files look alike: %2. How should they be added?</source>
      <translation>Estos %1 archivos se parecen: %2. ¿Cómo desea añadirlos?</translation>
    </message>
  </context>
  <context>
    <name>assay::FilePreview</name>
    <message>
      <source>No preview</source>
      <translation>Sin vista previa</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Start of the file</source>
      <translation>Principio del archivo</translation>
    </message>
    <message>
      <source>The first rows are shown.</source>
      <translation>Se muestran las primeras filas.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileTree</name>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
    </message>
    <message>
      <source>The folder is not available.</source>
      <translation>La carpeta no está disponible.</translation>
    </message>
  </context>
  <context>
    <name>assay::FilesTab</name>
    <message>
      <source>%1 is no longer in the workspace, or is not listed.</source>
      <translation>%1 ya no está en la carpeta de trabajo o no aparece en la lista.</translation>
    </message>
    <message>
      <source>%1 is not available, so code runs without it. Connect or mount its drive, or choose another folder.</source>
      <translation>%1 no está disponible, así que el código se ejecuta sin ella. Conecte o monte su unidad, o elija otra carpeta.</translation>
    </message>
    <message>
      <source>%1 is slow to answer. If it is a network folder, check the connection.</source>
      <translation>%1 tarda en responder. Si es una carpeta de red, compruebe la conexión.</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>Añadir una carpeta…</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>Añadir como tabla</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>Añadir archivos…</translation>
    </message>
    <message>
      <source>Allow</source>
      <translation>Permitir</translation>
    </message>
    <message>
      <source>Code can write</source>
      <translation>El código puede escribir</translation>
    </message>
    <message>
      <source>Columns are hidden, and the persistent workspace may hold their values. Code cannot read it until you allow that.</source>
      <translation>Hay columnas ocultas, y la carpeta de trabajo permanente podría contener sus valores. El código no puede leerla hasta que usted lo permita.</translation>
    </message>
    <message>
      <source>Delete for good…</source>
      <translation>Eliminar definitivamente…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
    </message>
    <message>
      <source>Into %1</source>
      <translation>A %1</translation>
    </message>
    <message>
      <source>More for this file</source>
      <translation>Más opciones de este archivo</translation>
    </message>
    <message>
      <source>Not available</source>
      <translation>No disponible</translation>
    </message>
    <message>
      <source>Read-only to code</source>
      <translation>Solo lectura para el código</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>Guardar una copia…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>Mostrar carpeta</translation>
    </message>
    <message>
      <source>What you drag is copied first. Hold the button until that is done, or save a copy.</source>
      <translation>Lo que arrastra se copia primero. Mantenga pulsado el botón hasta que termine, o guarde una copia.</translation>
    </message>
    <message>
      <source>Withheld from code</source>
      <translation>Bloqueada para el código</translation>
    </message>
  </context>
  <context>
    <name>assay::FilterEditor</name>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Case and spaces count.</source>
      <translation>Se tienen en cuenta mayúsculas y espacios.</translation>
    </message>
    <message>
      <source>Case is ignored.</source>
      <translation>No se distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Columna</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Condición</translation>
    </message>
    <message>
      <source>End value</source>
      <translation>Valor final</translation>
    </message>
    <message>
      <source>Enter a date, such as %1.</source>
      <translation>Introduzca una fecha, como %1.</translation>
    </message>
    <message>
      <source>Enter a day or a moment, such as %1.</source>
      <translation>Introduzca una fecha, con o sin hora, como %1.</translation>
    </message>
    <message>
      <source>Enter a number, such as %1.</source>
      <translation>Introduzca un número, como %1.</translation>
    </message>
    <message>
      <source>Enter a time, such as %1.</source>
      <translation>Introduzca una hora, como %1.</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>Filtrar filas</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>contiene</translation>
    </message>
    <message>
      <source>does not contain</source>
      <translation>no contiene</translation>
    </message>
    <message>
      <source>ends with</source>
      <translation>termina en</translation>
    </message>
    <message>
      <source>is</source>
      <translation>es</translation>
    </message>
    <message>
      <source>is after</source>
      <translation>es posterior a</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>es como mínimo</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>es como máximo</translation>
    </message>
    <message>
      <source>is before</source>
      <translation>es anterior a</translation>
    </message>
    <message>
      <source>is between</source>
      <translation>está entre</translation>
    </message>
    <message>
      <source>is between, without the end</source>
      <translation>está entre (sin el valor final)</translation>
    </message>
    <message>
      <source>is false</source>
      <translation>es falso</translation>
    </message>
    <message>
      <source>is less than</source>
      <translation>es menor que</translation>
    </message>
    <message>
      <source>is missing</source>
      <translation>no tiene valor</translation>
    </message>
    <message>
      <source>is more than</source>
      <translation>es mayor que</translation>
    </message>
    <message>
      <source>is not</source>
      <translation>no es</translation>
    </message>
    <message>
      <source>is not after</source>
      <translation>no es posterior a</translation>
    </message>
    <message>
      <source>is not before</source>
      <translation>no es anterior a</translation>
    </message>
    <message>
      <source>is not missing</source>
      <translation>tiene valor</translation>
    </message>
    <message>
      <source>is true</source>
      <translation>es verdadero</translation>
    </message>
    <message>
      <source>occurs more than once</source>
      <translation>aparece más de una vez</translation>
    </message>
    <message>
      <source>starts with</source>
      <translation>empieza por</translation>
    </message>
  </context>
  <context>
    <name>assay::GridFooter</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
      <source>%n to check</source>
      <translation>
        <numerusform>%n por revisar</numerusform>
        <numerusform>%n por revisar</numerusform>
      </translation>
    </message>
    <message>
      <source>Count %1</source>
      <translation>Recuento %1</translation>
    </message>
    <message>
      <source>Count %1 · Sum %2 · Mean %3</source>
      <translation>Recuento %1 · Suma %2 · Media %3</translation>
    </message>
    <message>
      <source>Filtering…</source>
      <translation>Filtrando…</translation>
    </message>
    <message>
      <source>Sorting…</source>
      <translation>Ordenando…</translation>
    </message>
    <message>
      <source>The others are marked in their columns’ headers.</source>
      <translation>Los demás están marcados en los encabezados de sus columnas.</translation>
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
    <name>assay::ImportBanners</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Opciones de importación…</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>Líneas apartadas</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Actualizar</translation>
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
      <source>Some of the original files have moved or are gone. This is the stored copy.</source>
      <translation>Algunos de los archivos originales se han movido o ya no existen. Esta es la copia guardada.</translation>
    </message>
    <message>
      <source>The comma marks decimals</source>
      <translation>La coma separa los decimales</translation>
    </message>
    <message>
      <source>The day comes first</source>
      <translation>El día va primero</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>El archivo ha cambiado desde que se leyó.</translation>
    </message>
    <message>
      <source>The files have changed since they were read.</source>
      <translation>Los archivos han cambiado desde que se leyeron.</translation>
    </message>
    <message>
      <source>The month comes first</source>
      <translation>El mes va primero</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>El archivo original se ha movido o ya no existe. Esta es la copia guardada.</translation>
    </message>
    <message>
      <source>The point marks decimals</source>
      <translation>El punto separa los decimales</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportOptionsDialog</name>
    <message>
      <source>%1 · This is the start of the file. Later rows may still change a type.</source>
      <translation>%1 · Este es el principio del archivo. Las filas posteriores aún pueden cambiar un tipo.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln columna</numerusform>
        <numerusform>%Ln columnas</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <source>Import options for %1</source>
      <translation>Opciones de importación de %1</translation>
    </message>
    <message>
      <source>Reset to guesses</source>
      <translation>Volver a lo detectado</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportProgressView</name>
    <message>
      <source>%1 could not be read</source>
      <translation>No se pudo leer %1</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Opciones de importación…</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>Progreso de la importación</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Leyendo %1…</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportQueue</name>
    <message>
      <source>Reading… %1%</source>
      <translation>Leyendo… %1 %</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>Leyendo… %1 %, quedan %2</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallCall</name>
    <message>
      <source>Claude's requests for packages are turned off in Settings.</source>
      <translation>Las peticiones de paquetes de Claude están desactivadas en Configuración.</translation>
    </message>
    <message>
      <source>Nobody can approve an install on the command line.</source>
      <translation>En la línea de comandos nadie puede aprobar una instalación.</translation>
    </message>
    <message>
      <source>To allow it, add: %1</source>
      <translation>Para permitirla, añada: %1</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallForm</name>
    <message>
      <source>A name, or name==version</source>
      <translation>Un nombre, o nombre==versión</translation>
    </message>
    <message>
      <source>Already installed.</source>
      <translation>Ya está instalado.</translation>
    </message>
    <message>
      <source>Installed: %1.</source>
      <translation>Instalado: %1.</translation>
    </message>
    <message>
      <source>Packages to install</source>
      <translation>Paquetes que instalar</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallOffer</name>
    <message>
      <source>Install and run again</source>
      <translation>Instalar y volver a ejecutar</translation>
    </message>
    <message>
      <source>This step needs a package that is not installed. The name is a guess from the import, so check it first.</source>
      <translation>Este paso necesita un paquete que no está instalado. El nombre se deduce del import, así que revíselo antes.</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallRow</name>
    <message>
      <source>Check the spelling: anyone can publish a package. Its dependencies come with it, and run only in the sandbox.</source>
      <translation>Revise cómo se escribe: cualquiera puede publicar un paquete. Sus dependencias vienen con él y solo se ejecutan en el entorno aislado.</translation>
    </message>
    <message>
      <source>Claude asked to install packages</source>
      <translation>Claude pidió instalar paquetes</translation>
    </message>
    <message>
      <source>Claude asks to install packages</source>
      <translation>Claude pide instalar paquetes</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Motivo de Claude: %1</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Rechazado</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>Instalado</translation>
    </message>
    <message>
      <source>Not installed</source>
      <translation>No instalado</translation>
    </message>
  </context>
  <context>
    <name>assay::InteractiveChart</name>
    <message>
      <source>CSV file (*.csv)</source>
      <translation>Archivo CSV (*.csv)</translation>
    </message>
    <message>
      <source>Copy data</source>
      <translation>Copiar datos</translation>
    </message>
    <message>
      <source>Copy or save chart</source>
      <translation>Copiar o guardar gráfico</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>Copiar imagen</translation>
    </message>
    <message>
      <source>Edit titles</source>
      <translation>Editar títulos</translation>
    </message>
    <message>
      <source>Nothing was saved. End the file's name in .png, .svg or .csv.</source>
      <translation>No se guardó nada. El nombre del archivo debe terminar en .png, .svg o .csv.</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
      <source>Reset zoom</source>
      <translation>Restablecer zoom</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>Imagen SVG (*.svg)</translation>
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
      <source>Save data as CSV…</source>
      <translation>Guardar datos como CSV…</translation>
    </message>
    <message>
      <source>There are no rows to draw.</source>
      <translation>No hay filas que representar.</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>Zoom in, or drag across the chart</source>
      <translation>Acercar, o arrastrar sobre el gráfico</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>gráfico</translation>
    </message>
  </context>
  <context>
    <name>assay::IsolationTrial</name>
    <message>
      <source>A systemd scope backs up the limits.</source>
      <translation>Un ámbito de systemd respalda los límites.</translation>
    </message>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay no pudo acceder a su propio puerto local: %1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not, even through the proxy.</source>
      <translation>Assay accedió a su propio puerto local, pero el código no pudo, ni siquiera por el proxy.</translation>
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
      <source>Code read an extra folder, but could not write to it.</source>
      <translation>El código leyó una carpeta adicional, pero no pudo escribir en ella.</translation>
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
      <source>Code wrote to an extra folder.</source>
      <translation>El código escribió en una carpeta adicional.</translation>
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
      <source>The attempt failed even where it is allowed.</source>
      <translation>El intento falló incluso donde está permitido.</translation>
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
    <message>
      <source>This step did not finish. The next one first rebuilds the variables of earlier steps.</source>
      <translation>Este paso no terminó. El siguiente reconstruye primero las variables de los pasos anteriores.</translation>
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
    <name>assay::LimitTrial</name>
    <message numerus="yes">
      <source>%n process(es)</source>
      <translation>
        <numerusform>%n proceso</numerusform>
        <numerusform>%n procesos</numerusform>
      </translation>
    </message>
    <message>
      <source>Code started a thread, but could not start a process.</source>
      <translation>El código inició un hilo, pero no pudo iniciar un proceso.</translation>
    </message>
    <message>
      <source>Code that went past %1 was stopped.</source>
      <translation>Se detuvo el código que superó %1.</translation>
    </message>
    <message>
      <source>Code went past a limit of %1 and was not stopped.</source>
      <translation>El código superó un límite de %1 y no se detuvo.</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>El intento falló incluso donde está permitido.</translation>
    </message>
    <message>
      <source>The limit was lowered from %1 for this test.</source>
      <translation>Para esta prueba se rebajó el límite de %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>&amp;Acerca de Assay</translation>
    </message>
    <message>
      <source>&amp;Audit log…</source>
      <translation>Registro de a&amp;uditoría…</translation>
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
      <source>&amp;Import options…</source>
      <translation>Opciones de &amp;importación…</translation>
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
      <source>&amp;Table</source>
      <translation>&amp;Tabla</translation>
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
      <source>&amp;What was sent…</source>
      <translation>&amp;Qué se envió…</translation>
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
      <source>Background commands end.</source>
      <translation>Los comandos en segundo plano terminan.</translation>
    </message>
    <message>
      <source>Claude needs your approval</source>
      <translation>Claude necesita su aprobación</translation>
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
      <source>Data fills the &amp;window</source>
      <translation>Datos en toda la &amp;ventana</translation>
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
      <source>F&amp;iles</source>
      <translation>Arc&amp;hivos</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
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
      <source>Open &amp;folder as one table…</source>
      <translation>Abrir carpeta como &amp;una sola tabla…</translation>
    </message>
    <message>
      <source>Paste as ta&amp;ble</source>
      <translation>Pegar como t&amp;abla</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Quit Assay?</source>
      <translation>¿Salir de Assay?</translation>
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
      <source>Se&amp;curity</source>
      <translation>Se&amp;guridad</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Seguridad</translation>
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
      <source>Variables</source>
      <translation>Variables</translation>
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
    <name>assay::OngoingWork</name>
    <message numerus="yes">
      <source>%n in the background</source>
      <translation>
        <numerusform>%n en segundo plano</numerusform>
        <numerusform>%n en segundo plano</numerusform>
      </translation>
    </message>
    <message>
      <source>Show the plan: %1</source>
      <translation>Mostrar el plan: %1</translation>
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
      <translation>Otro carácter</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Columna</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Fechas</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Archivo</translation>
    </message>
    <message>
      <source>Footer rows</source>
      <translation>Filas de pie</translation>
    </message>
    <message>
      <source>Header rows</source>
      <translation>Filas de encabezado</translation>
    </message>
    <message>
      <source>Inner quotes</source>
      <translation>Comillas internas</translation>
    </message>
    <message>
      <source>Its type</source>
      <translation>Su tipo</translation>
    </message>
    <message>
      <source>Keep other columns as text</source>
      <translation>Conservar las demás columnas como texto</translation>
    </message>
    <message>
      <source>Lines to skip</source>
      <translation>Líneas que saltar</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Valores ausentes</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>Números</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>Comillas</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Separador</translation>
    </message>
    <message>
      <source>Sheet or table</source>
      <translation>Hoja o tabla</translation>
    </message>
    <message>
      <source>Such as %1</source>
      <translation>Por ejemplo, %1</translation>
    </message>
    <message>
      <source>These markers</source>
      <translation>Estos marcadores</translation>
    </message>
    <message>
      <source>Type the character</source>
      <translation>Escriba el carácter</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsideHosts</name>
    <message>
      <source>Add token</source>
      <translation>Añadir token</translation>
    </message>
    <message>
      <source>Enter a token for %1</source>
      <translation>Introduzca un token para %1</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Host, such as git.example.com</source>
      <translation>Host, como git.example.com</translation>
    </message>
    <message>
      <source>No hosts are listed.</source>
      <translation>No hay hosts en la lista.</translation>
    </message>
    <message>
      <source>No keychain could be used, so the token is kept only until Assay closes.</source>
      <translation>No se pudo usar ningún llavero, así que el token solo se conserva hasta que se cierre Assay.</translation>
    </message>
    <message>
      <source>No token</source>
      <translation>Sin token</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Quitar %1</translation>
    </message>
    <message>
      <source>Replace token</source>
      <translation>Reemplazar token</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Token in the keychain</source>
      <translation>Token en el llavero</translation>
    </message>
    <message>
      <source>Token until Assay closes</source>
      <translation>Token hasta cerrar Assay</translation>
    </message>
    <message>
      <source>Token, if it needs one</source>
      <translation>Token, si lo necesita</translation>
    </message>
    <message>
      <source>Waiting for the keychain…</source>
      <translation>Esperando al llavero…</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsidePage</name>
    <message>
      <source>A file or a git repository of up to %1 comes through a sandbox that sees none of your data. You approve the whole address each time.</source>
      <translation>Un archivo o un repositorio git de hasta %1 llega a través de un entorno aislado que no ve ninguno de sus datos. Usted aprueba cada vez la dirección completa.</translation>
    </message>
    <message>
      <source>Anthropic runs the searches, for $10 per thousand. You are not asked first, and a query can hold anything that Claude has seen.</source>
      <translation>Anthropic realiza las búsquedas, por 10 USD cada mil. No se le pide aprobación, y una consulta puede contener cualquier cosa que Claude haya visto.</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>Descargas</translation>
    </message>
    <message>
      <source>Let Claude ask for downloads</source>
      <translation>Permitir que Claude pida descargas</translation>
    </message>
    <message>
      <source>Let Claude search the web</source>
      <translation>Permitir que Claude busque en la web</translation>
    </message>
    <message>
      <source>List a host that needs a token, is on a private network, or uses another port or plain http. A token goes only to its own host, and Claude never sees it.</source>
      <translation>Añada un host que necesite un token, esté en una red privada o use otro puerto o http sin cifrar. Un token solo va a su propio host, y Claude nunca lo ve.</translation>
    </message>
    <message>
      <source>Own hosts</source>
      <translation>Hosts propios</translation>
    </message>
    <message>
      <source>Web</source>
      <translation>Web</translation>
    </message>
    <message>
      <source>Web search</source>
      <translation>Búsqueda web</translation>
    </message>
  </context>
  <context>
    <name>assay::PackageLibrary</name>
    <message>
      <source>Another install is running.</source>
      <translation>Hay otra instalación en curso.</translation>
    </message>
    <message>
      <source>Choose another profile first.</source>
      <translation>Elija antes otro perfil.</translation>
    </message>
    <message>
      <source>The Restricted profile never installs packages.</source>
      <translation>El perfil Restringido nunca instala paquetes.</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>Espere a que termine o cancélela.</translation>
    </message>
  </context>
  <context>
    <name>assay::PackagesPage</name>
    <message>
      <source>Add a package</source>
      <translation>Añadir un paquete</translation>
    </message>
    <message>
      <source>For another Python. Install it again.</source>
      <translation>Es para otro Python. Instálelo de nuevo.</translation>
    </message>
    <message>
      <source>In this project</source>
      <translation>En este proyecto</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>It comes as a wheel from pip's package index, through a sandbox that sees none of your data.</source>
      <translation>Llega como wheel desde el índice de paquetes de pip, por un entorno aislado que no ve ninguno de sus datos.</translation>
    </message>
    <message>
      <source>Let Claude ask to install packages</source>
      <translation>Permitir que Claude pida instalar paquetes</translation>
    </message>
    <message>
      <source>Needed by another package</source>
      <translation>Lo necesita otro paquete</translation>
    </message>
    <message>
      <source>No packages have been added.</source>
      <translation>No se ha añadido ningún paquete.</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Entorno de Python</translation>
    </message>
    <message>
      <source>Python with pandas and the other built-in packages. A repair downloads them again.</source>
      <translation>Python con pandas y los demás paquetes incluidos. Una reparación los descarga de nuevo.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Quitar %1</translation>
    </message>
    <message>
      <source>Removed %1. Code that has imported it keeps it until Python restarts.</source>
      <translation>Se quitó %1. El código que lo importó lo conserva hasta que Python se reinicie.</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Solicitudes</translation>
    </message>
    <message>
      <source>You approve the exact names each time.</source>
      <translation>Usted aprueba cada vez los nombres exactos.</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Oculta a Claude</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>sin valor</translation>
    </message>
  </context>
  <context>
    <name>assay::PinButton</name>
    <message>
      <source>Pin</source>
      <translation>Fijar</translation>
    </message>
    <message>
      <source>Pin to the report</source>
      <translation>Fijar en el informe</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Fijado</translation>
    </message>
    <message>
      <source>Remove from the report</source>
      <translation>Quitar del informe</translation>
    </message>
    <message>
      <source>Remove it there.</source>
      <translation>Quítelo allí.</translation>
    </message>
    <message>
      <source>You have edited this in the report.</source>
      <translation>Usted ha editado esto en el informe.</translation>
    </message>
  </context>
  <context>
    <name>assay::PlanView</name>
    <message>
      <source>%1 of %2 done</source>
      <translation>Completado: %1 de %2</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminado</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Omitido</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>Pendiente</translation>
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
    <name>assay::PreviewPages</name>
    <message>
      <source>In the file</source>
      <translation>En el archivo</translation>
    </message>
    <message>
      <source>No line was set aside.</source>
      <translation>No se apartó ninguna línea.</translation>
    </message>
    <message>
      <source>No rows to show</source>
      <translation>No hay filas que mostrar</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>Avisos</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Reading the first rows…</source>
      <translation>Leyendo las primeras filas…</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>Apartadas</translation>
    </message>
    <message>
      <source>The file cannot be read with these options.</source>
      <translation>No se puede leer el archivo con estas opciones.</translation>
    </message>
    <message>
      <source>There is nothing to point out.</source>
      <translation>No hay nada que señalar.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vistas</translation>
    </message>
  </context>
  <context>
    <name>assay::Privacy</name>
    <message>
      <source>Privacy settings cannot change while a conversation is at work.</source>
      <translation>Los ajustes de privacidad no se pueden cambiar mientras una conversación trabaja.</translation>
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
      <source>Wait for it or stop it, then try again.</source>
      <translation>Espere o deténgalo, y vuelva a intentarlo.</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacyNotices</name>
    <message numerus="yes">
      <source>%n column(s) may be private: %1.</source>
      <translation>
        <numerusform>%n columna podría ser privada: %1.</numerusform>
        <numerusform>%n columnas podrían ser privadas: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n hidden</source>
      <translation>
        <numerusform>%n oculta</numerusform>
        <numerusform>%n ocultas</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns are hidden, so code cannot read some of the Custom profile's folders.</source>
      <translation>Hay columnas ocultas, así que el código no puede leer algunas carpetas del perfil Personalizado.</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>Entendido</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Ocultar a Claude</translation>
    </message>
    <message>
      <source>Keep visible</source>
      <translation>Dejar visible</translation>
    </message>
    <message>
      <source>Privacy: %1</source>
      <translation>Privacidad: %1</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>Revisar…</translation>
    </message>
    <message>
      <source>Schema only</source>
      <translation>Solo esquema</translation>
    </message>
    <message>
      <source>Send less…</source>
      <translation>Enviar menos…</translation>
    </message>
    <message>
      <source>Show the privacy settings</source>
      <translation>Mostrar los ajustes de privacidad</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacySection</name>
    <message>
      <source>%1: mounted</source>
      <translation>%1: montada</translation>
    </message>
    <message>
      <source>%1: not mounted</source>
      <translation>%1: no montada</translation>
    </message>
    <message>
      <source>%1: not mounted, because it overlaps this project</source>
      <translation>%1: no montada, porque se solapa con este proyecto</translation>
    </message>
    <message numerus="yes">
      <source>%n column(s) hidden from Claude</source>
      <translation>
        <numerusform>%n columna oculta a Claude</numerusform>
        <numerusform>%n columnas ocultas a Claude</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude writes code without seeing rows or results. You still see them all.</source>
      <translation>Claude escribe código sin ver filas ni resultados. Usted sigue viéndolo todo.</translation>
    </message>
    <message>
      <source>Hidden columns</source>
      <translation>Columnas ocultas</translation>
    </message>
    <message>
      <source>Hidden from Claude</source>
      <translation>Oculta a Claude</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message>
      <source>Hide %1 from Claude</source>
      <translation>Ocultar %1 a Claude</translation>
    </message>
    <message>
      <source>If one of the Custom profile's folders holds an original file, code can read the hidden columns there and print them for Claude.</source>
      <translation>Si una carpeta del perfil Personalizado contiene un archivo original, el código puede leer allí las columnas ocultas y mostrárselas a Claude.</translation>
    </message>
    <message>
      <source>Let code read extra folders</source>
      <translation>Permitir que el código lea carpetas adicionales</translation>
    </message>
    <message>
      <source>Not hidden, and looks like %1</source>
      <translation>No está oculta y parece contener %1</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>Privacidad</translation>
    </message>
    <message>
      <source>Schema-only mode</source>
      <translation>Modo de solo esquema</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Show %1 to Claude</source>
      <translation>Mostrar %1 a Claude</translation>
    </message>
    <message>
      <source>The whole table is hidden</source>
      <translation>Toda la tabla está oculta</translation>
    </message>
    <message>
      <source>They stay in the grid, but neither Claude nor any code can read them. Hide a column from its menu in the grid.</source>
      <translation>Siguen en la cuadrícula, pero ni Claude ni ningún código pueden leerlas. Oculte una columna desde su menú en la cuadrícula.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · inactivo</translation>
    </message>
    <message>
      <source>%1 · self-test failed</source>
      <translation>%1 · la autoprueba falló</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · iniciando…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1: %2, %3 de memoria</translation>
    </message>
    <message numerus="yes">
      <source>%n domain(s) allowed</source>
      <translation>
        <numerusform>%n dominio permitido</numerusform>
        <numerusform>%n dominios permitidos</numerusform>
      </translation>
    </message>
    <message>
      <source>A change restarts Python and ends background commands. Earlier steps are rerun to rebuild their variables.</source>
      <translation>Un cambio reinicia Python y termina los comandos en segundo plano. Los pasos anteriores se ejecutan de nuevo para reconstruir sus variables.</translation>
    </message>
    <message>
      <source>Inspect and test it</source>
      <translation>Inspeccionar y probar</translation>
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
      <source>The self-test failed, so do not rely on this sandbox.</source>
      <translation>La autoprueba falló, así que no confíe en este entorno aislado.</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>Lo que se aplica ahora</translation>
    </message>
    <message>
      <source>code offline</source>
      <translation>código sin conexión</translation>
    </message>
    <message>
      <source>reduced isolation</source>
      <translation>aislamiento reducido</translation>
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
      <translation>Elija una barra con las teclas de flecha y pulse Intro para mostrar sus filas.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfilePanel</name>
    <message>
      <source>%1 · all rows</source>
      <translation>%1 · todas las filas</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>Close the profile</source>
      <translation>Cerrar el perfil</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>Perfil de la columna</translation>
    </message>
    <message>
      <source>Distinct</source>
      <translation>Distintos</translation>
    </message>
    <message>
      <source>Figures marked ≈ are estimates.</source>
      <translation>Las cifras marcadas con ≈ son estimaciones.</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>Histograma</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Ausentes</translation>
    </message>
    <message>
      <source>Most common</source>
      <translation>Más frecuentes</translation>
    </message>
    <message>
      <source>Show the rows</source>
      <translation>Mostrar las filas</translation>
    </message>
    <message>
      <source>Std. deviation</source>
      <translation>Desv. estándar</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <source>Working out the profile…</source>
      <translation>Calculando el perfil…</translation>
    </message>
  </context>
  <context>
    <name>assay::ProgressLine</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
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
      <source>The folder is %1.</source>
      <translation>La carpeta es %1.</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>Los mensajes, gráficos y archivos de «%1» irán a la papelera del sistema como archivos normales. Assay no puede volver a importarlos.</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with its tables, conversations and workspace files. The originals of its tables, and a folder that you chose, are left alone.</source>
      <translation>«%1» irá a la papelera del sistema con sus tablas, conversaciones y archivos de las carpetas de trabajo. Los originales de las tablas y la carpeta que haya elegido no se modifican.</translation>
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
    <name>assay::RecipeDialog</name>
    <message>
      <source>%1 is an input of this run, so it is not replaced.</source>
      <translation>%1 es una entrada de esta ejecución, así que no se reemplaza.</translation>
    </message>
    <message>
      <source>A recipe's code runs only when you choose Run: in a fresh sandbox, offline, and without Claude.</source>
      <translation>El código de una receta solo se ejecuta cuando elige Ejecutar: en un entorno aislado nuevo, sin conexión y sin Claude.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Elija otro nombre.</translation>
    </message>
    <message>
      <source>Enter its passphrase.</source>
      <translation>Escriba su frase de contraseña.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>It is not clear which table %1 is for. Use “Choose a file…”.</source>
      <translation>No está claro para qué tabla es %1. Use «Elegir un archivo…».</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Frase de contraseña</translation>
    </message>
    <message>
      <source>Profile: %1</source>
      <translation>Perfil: %1</translation>
    </message>
    <message>
      <source>Reading the recipe…</source>
      <translation>Leyendo la receta…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>Sandbox profile</source>
      <translation>Perfil del entorno aislado</translation>
    </message>
    <message>
      <source>Some columns do not fit. Choose what to use for them, and run it again.</source>
      <translation>Algunas columnas no encajan. Elija qué usar en su lugar y ejecútela de nuevo.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>The recipe lists these packages. Install them only if you trust them. They are kept until you close this window.</source>
      <translation>La receta indica estos paquetes. Instálelos solo si confía en ellos. Se conservan hasta que cierre esta ventana.</translation>
    </message>
    <message>
      <source>This recipe is encrypted</source>
      <translation>Esta receta está cifrada</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Desbloquear</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>Las versiones difieren de las de la receta: %1</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeInputs</name>
    <message>
      <source>Choose a file for %1</source>
      <translation>Elegir un archivo para %1</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>Elegir un archivo…</translation>
    </message>
    <message>
      <source>Go on without it</source>
      <translation>Seguir sin ella</translation>
    </message>
    <message>
      <source>Leave it as it is</source>
      <translation>Dejarla como está</translation>
    </message>
    <message>
      <source>Needs a file like %1. Drop one here.</source>
      <translation>Necesita un archivo como %1. Suelte uno aquí.</translation>
    </message>
    <message>
      <source>Needs a file. Drop one here.</source>
      <translation>Necesita un archivo. Suelte uno aquí.</translation>
    </message>
    <message>
      <source>Read it as %1</source>
      <translation>Leerla como %1</translation>
    </message>
    <message>
      <source>The column to use for %1</source>
      <translation>La columna que se usará para %1</translation>
    </message>
    <message>
      <source>The recipe's own data. Drop a file to use another.</source>
      <translation>Los datos de la propia receta. Suelte un archivo para usar otros.</translation>
    </message>
  </context>
  <context>
    <name>assay::RecordsSection</name>
    <message numerus="yes">
      <source>%Ln entry(s) in this project</source>
      <translation>
        <numerusform>%Ln entrada en este proyecto</numerusform>
        <numerusform>%Ln entradas en este proyecto</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln solicitud en esta conversación</numerusform>
        <numerusform>%Ln solicitudes en esta conversación</numerusform>
      </translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>Registro de auditoría</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Registros</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>Qué se envió</translation>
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
    <name>assay::ReportActions</name>
    <message>
      <source>Export the conversation…</source>
      <translation>Exportar la conversación…</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>Abrir una receta</translation>
    </message>
    <message>
      <source>Open a recipe…</source>
      <translation>Abrir una receta…</translation>
    </message>
    <message>
      <source>Recipes</source>
      <translation>Recetas</translation>
    </message>
    <message>
      <source>Report of pinned results…</source>
      <translation>Informe de resultados fijados…</translation>
    </message>
    <message>
      <source>Save as a recipe…</source>
      <translation>Guardar como receta…</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportDialog</name>
    <message>
      <source>Add text</source>
      <translation>Añadir texto</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Encabezado</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Parts of the report</source>
      <translation>Partes del informe</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>The report's title</source>
      <translation>Título del informe</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Sin título</translation>
    </message>
    <message>
      <source>Your own words, in Markdown</source>
      <translation>Sus propias palabras, en Markdown</translation>
    </message>
  </context>
  <context>
    <name>assay::Rerun</name>
    <message>
      <source>It stopped at “%1”. %2</source>
      <translation>Se detuvo en «%1». %2</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Leyendo %1…</translation>
    </message>
    <message>
      <source>Running step %1 of %2…</source>
      <translation>Ejecutando el paso %1 de %2…</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Detenido.</translation>
    </message>
    <message>
      <source>The recipe has no table named “%1”.</source>
      <translation>La receta no tiene ninguna tabla llamada «%1».</translation>
    </message>
    <message>
      <source>The table “%1” needs a file.</source>
      <translation>La tabla «%1» necesita un archivo.</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>Las tablas son: %1.</translation>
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
      <source>Open in grid</source>
      <translation>Abrir en la cuadrícula</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>Tabla de resultados</translation>
    </message>
    <message>
      <source>Run again and open in grid</source>
      <translation>Ejecutar de nuevo y abrir en la cuadrícula</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Mostrar menos</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>Mostrar más</translation>
    </message>
    <message>
      <source>This table was not kept at full length, so its step has to run again.</source>
      <translation>Esta tabla no se guardó completa, por lo que su paso debe ejecutarse de nuevo.</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimePanel</name>
    <message>
      <source>Check the runtime</source>
      <translation>Comprobar el entorno</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Reparar</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimeRepair</name>
    <message>
      <source>Checking the runtime…</source>
      <translation>Comprobando el entorno…</translation>
    </message>
    <message>
      <source>No working Python 3.11 or later was found to repair it with. Reinstall Assay, or install your system's Python with its venv module.</source>
      <translation>No se encontró un Python 3.11 o posterior que funcione para repararlo. Reinstale Assay o instale el Python de su sistema con su módulo venv.</translation>
    </message>
    <message>
      <source>Preparing a fresh Python…</source>
      <translation>Preparando un Python nuevo…</translation>
    </message>
    <message>
      <source>The fresh runtime could not be moved to %1.</source>
      <translation>No se pudo mover el entorno nuevo a %1.</translation>
    </message>
    <message>
      <source>The repair was cancelled.</source>
      <translation>Se canceló la reparación.</translation>
    </message>
    <message>
      <source>The runtime is in order.</source>
      <translation>El entorno de Python está en orden.</translation>
    </message>
    <message>
      <source>The runtime is repaired. Quit Assay and open it again to use it.</source>
      <translation>El entorno está reparado. Cierre Assay y ábralo de nuevo para usarlo.</translation>
    </message>
    <message>
      <source>These packages are missing or damaged: %1.</source>
      <translation>Estos paquetes faltan o están dañados: %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::SampleGrid</name>
    <message>
      <source>First rows</source>
      <translation>Primeras filas</translation>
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
    <name>assay::SandboxStatus</name>
    <message>
      <source>No code can run.</source>
      <translation>No se puede ejecutar código.</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>Ahora no hay ningún entorno aislado activo. Se inicia uno cuando hay trabajo, y el código nunca se ejecuta fuera de él.</translation>
    </message>
    <message>
      <source>The sandbox is starting…</source>
      <translation>El entorno aislado se está iniciando…</translation>
    </message>
  </context>
  <context>
    <name>assay::SecretWarning</name>
    <message>
      <source>Mask it and send</source>
      <translation>Enmascarar y enviar</translation>
    </message>
    <message>
      <source>Send as it is</source>
      <translation>Enviar tal cual</translation>
    </message>
    <message>
      <source>Your question seems to hold %1. It has not been sent.</source>
      <translation>Su pregunta parece contener %1. No se ha enviado.</translation>
    </message>
  </context>
  <context>
    <name>assay::SecurityTab</name>
    <message numerus="yes">
      <source>%n check(s) failed in the %1 profile.</source>
      <translation>
        <numerusform>Falló %n comprobación en el perfil %1.</numerusform>
        <numerusform>Fallaron %n comprobaciones en el perfil %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Code in the %1 profile tries to get out of its sandbox and past each limit. It uses test files, and none of your data.</source>
      <translation>Un código en el perfil %1 intenta salir de su entorno aislado y superar cada límite. Usa archivos de prueba y ninguno de sus datos.</translation>
    </message>
    <message>
      <source>Every check passed in the %1 profile.</source>
      <translation>Se superaron todas las comprobaciones en el perfil %1.</translation>
    </message>
    <message>
      <source>Run the self-test</source>
      <translation>Ejecutar la autoprueba</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>Entorno aislado</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Seguridad</translation>
    </message>
    <message>
      <source>Self-test</source>
      <translation>Autoprueba</translation>
    </message>
    <message>
      <source>Testing…</source>
      <translation>Probando…</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>Para probar el entorno aislado de un servidor, ejecute «assay doctor» en él.</translation>
    </message>
  </context>
  <context>
    <name>assay::SentDialog</name>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln solicitud en esta conversación</numerusform>
        <numerusform>%Ln solicitudes en esta conversación</numerusform>
      </translation>
    </message>
    <message>
      <source>Each request to Claude is listed here, exactly as it was sent, without the key.</source>
      <translation>Cada solicitud a Claude aparece aquí tal como se envió, sin la clave.</translation>
    </message>
    <message numerus="yes">
      <source>Found in %Ln request(s)</source>
      <translation>
        <numerusform>Encontrado en %Ln solicitud</numerusform>
        <numerusform>Encontrado en %Ln solicitudes</numerusform>
      </translation>
    </message>
    <message>
      <source>No request holds this text</source>
      <translation>Ninguna solicitud contiene este texto</translation>
    </message>
    <message>
      <source>No request is on record</source>
      <translation>No hay ninguna solicitud registrada</translation>
    </message>
    <message>
      <source>Reading the record…</source>
      <translation>Leyendo el registro…</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Solicitudes</translation>
    </message>
    <message>
      <source>The record cannot be read</source>
      <translation>No se puede leer el registro</translation>
    </message>
    <message>
      <source>This covers the recorded requests of this conversation. Pictures are not searched, and a value that was written in another way is not found.</source>
      <translation>Esto abarca las solicitudes registradas de esta conversación. No se busca en las imágenes, ni se encuentra un valor escrito de otra forma.</translation>
    </message>
    <message>
      <source>Was this text sent?</source>
      <translation>¿Se envió este texto?</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>Qué se envió</translation>
    </message>
  </context>
  <context>
    <name>assay::SentText</name>
    <message>
      <source>A picture that cannot be shown.</source>
      <translation>Una imagen que no se puede mostrar.</translation>
    </message>
    <message>
      <source>Content of the request</source>
      <translation>Contenido de la solicitud</translation>
    </message>
  </context>
  <context>
    <name>assay::SentView</name>
    <message>
      <source>%1, of which %2 new · SHA-256 %3</source>
      <translation>%1, de los que %2 son nuevos · SHA-256 %3</translation>
    </message>
    <message>
      <source>Exact text</source>
      <translation>Texto exacto</translation>
    </message>
    <message>
      <source>New in this request</source>
      <translation>Nuevo en esta solicitud</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>Página siguiente</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Página</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>Página anterior</translation>
    </message>
    <message>
      <source>Reading the request…</source>
      <translation>Leyendo la solicitud…</translation>
    </message>
    <message>
      <source>Save body…</source>
      <translation>Guardar el cuerpo…</translation>
    </message>
    <message>
      <source>Save the request's body</source>
      <translation>Guardar el cuerpo de la solicitud</translation>
    </message>
    <message>
      <source>This request cannot be shown</source>
      <translation>Esta solicitud no se puede mostrar</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vistas</translation>
    </message>
    <message>
      <source>Whole request</source>
      <translation>Solicitud completa</translation>
    </message>
  </context>
  <context>
    <name>assay::ServerForm</name>
    <message>
      <source>A name, an IP address or an ssh alias</source>
      <translation>Un nombre, una dirección IP o un alias de ssh</translation>
    </message>
    <message>
      <source>As ssh is configured</source>
      <translation>Según la configuración de ssh</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Predeterminado</translation>
    </message>
    <message>
      <source>Found on the server's PATH</source>
      <translation>Se busca en el PATH del servidor</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Host</translation>
    </message>
    <message>
      <source>Key file</source>
      <translation>Archivo de clave</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Path of assay</source>
      <translation>Ruta de assay</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>Puerto</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>Guardar y probar</translation>
    </message>
    <message>
      <source>Shown on the badge</source>
      <translation>Se muestra en la insignia</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Usuario</translation>
    </message>
    <message>
      <source>ssh configuration</source>
      <translation>Configuración de ssh</translation>
    </message>
  </context>
  <context>
    <name>assay::ServersPanel</name>
    <message>
      <source>A conversation can run its code on a Linux server that has this release of Assay, through ssh with a key. The server gets a copy of the workspaces and of the tables, without hidden columns. Choose it on the conversation's badge.</source>
      <translation>Una conversación puede ejecutar su código en un servidor Linux que tenga esta versión de Assay, por ssh con una clave. El servidor recibe una copia de las carpetas de trabajo y de las tablas, estas sin las columnas ocultas. Elíjalo en la insignia de la conversación.</translation>
    </message>
    <message>
      <source>Add server</source>
      <translation>Añadir servidor</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>Conectando con %1…</translation>
    </message>
    <message>
      <source>Deleting the copies on %1…</source>
      <translation>Eliminando las copias de %1…</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <source>Edit %1</source>
      <translation>Editar %1</translation>
    </message>
    <message>
      <source>No servers are listed.</source>
      <translation>No hay servidores en la lista.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Quitar %1</translation>
    </message>
    <message>
      <source>Remove the server %1, and delete the copies that it holds? Its conversations are kept, and need another place to run code.</source>
      <translation>¿Quitar el servidor %1 y eliminar las copias que contiene? Sus conversaciones se conservan y necesitarán otro lugar donde ejecutar el código.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Probar</translation>
    </message>
    <message>
      <source>Test %1</source>
      <translation>Probar %1</translation>
    </message>
    <message>
      <source>The change is saved, but copies of your data may remain on %1, in %2.</source>
      <translation>El cambio está guardado, pero pueden quedar copias de sus datos en %1, en %2.</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent. Trust it only if its administrator gives you the same fingerprint:</source>
      <translation>No se conoce la clave de host del servidor %1, así que no se envió nada. Confíe en ella solo si el administrador del servidor le da la misma huella digital:</translation>
    </message>
    <message>
      <source>The server %1 was removed.</source>
      <translation>Se quitó el servidor %1.</translation>
    </message>
    <message>
      <source>The server %1 works.</source>
      <translation>El servidor %1 funciona.</translation>
    </message>
    <message>
      <source>There is already a server named “%1”.</source>
      <translation>Ya hay un servidor llamado «%1».</translation>
    </message>
    <message>
      <source>Trust this key</source>
      <translation>Confiar en esta clave</translation>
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
      <source>Custom profile</source>
      <translation>Perfil Personalizado</translation>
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
    <name>assay::SheetView</name>
    <message>
      <source>Pinned columns</source>
      <translation>Columnas fijadas</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownColumnsEditor</name>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <source>Columns to show</source>
      <translation>Columnas que mostrar</translation>
    </message>
    <message>
      <source>Find a column</source>
      <translation>Buscar una columna</translation>
    </message>
    <message>
      <source>Find a column, and press Enter to go to it</source>
      <translation>Busque una columna y pulse Intro para ir</translation>
    </message>
    <message>
      <source>Hide these</source>
      <translation>Ocultar estas</translation>
    </message>
    <message>
      <source>Show these</source>
      <translation>Mostrar estas</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownResult</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>No se pudo escribir %1: %2.</translation>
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
    <name>assay::StarterList</name>
    <message>
      <source>Choose other columns</source>
      <translation>Elegir otras columnas</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Primeros pasos</translation>
    </message>
    <message>
      <source>Questions for Claude</source>
      <translation>Preguntas para Claude</translation>
    </message>
    <message>
      <source>Table: %1</source>
      <translation>Tabla: %1</translation>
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
      <source>Assay wrote this code from the table's columns, without Claude.</source>
      <translation>Assay escribió este código a partir de las columnas de la tabla, sin Claude.</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>Integrado</translation>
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
      <source>Exit status %1 · %2</source>
      <translation>Código de salida %1 · %2</translation>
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
    <name>assay::StepOutputs</name>
    <message>
      <source>Export table</source>
      <translation>Exportar la tabla</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>Ábrala en la cuadrícula y expórtela desde allí.</translation>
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
      <source>Runs again in the workspace as it is now.</source>
      <translation>Se ejecuta de nuevo en la carpeta de trabajo tal como está ahora.</translation>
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
      <source>Command</source>
      <translation>Comando</translation>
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
      <translation>Paso %1</translation>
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
    <name>assay::StepWarnings</name>
    <message>
      <source>Hide example rows</source>
      <translation>Ocultar las filas de ejemplo</translation>
    </message>
    <message>
      <source>Show example rows</source>
      <translation>Mostrar filas de ejemplo</translation>
    </message>
  </context>
  <context>
    <name>assay::TableActions</name>
    <message>
      <source>Add a file, or choose a table in the sidebar.</source>
      <translation>Añada un archivo o elija una tabla en la barra lateral.</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>Añadir una carpeta</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>Añadir datos</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation>Cancelar la lectura</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>Archivos de datos</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Opciones de importación…</translation>
    </message>
    <message>
      <source>Name of the table</source>
      <translation>Nombre de la tabla</translation>
    </message>
    <message>
      <source>No table from a file is in view.</source>
      <translation>No hay a la vista ninguna tabla procedente de un archivo.</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Volver a leer el archivo</translation>
    </message>
    <message>
      <source>Read the files again</source>
      <translation>Volver a leer los archivos</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove table…</source>
      <translation>Quitar tabla…</translation>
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
      <source>Rename table…</source>
      <translation>Cambiar nombre de la tabla…</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. It is kept only in this project, so it will be gone.</source>
      <translation>Los pasos que leen %1 ya no podrán volver a ejecutarse. La tabla solo se guarda en este proyecto, así que se perderá.</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>Los pasos que leen %1 ya no podrán volver a ejecutarse. El archivo original no se modifica.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableCopies</name>
    <message>
      <source>“%1” could not be copied without its hidden columns. %2</source>
      <translation>No se pudo copiar «%1» sin sus columnas ocultas. %2</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExplorer</name>
    <message numerus="yes">
      <source>%n column(s) hidden</source>
      <translation>
        <numerusform>%n columna oculta</numerusform>
        <numerusform>%n columnas ocultas</numerusform>
      </translation>
    </message>
    <message>
      <source>1 to %1</source>
      <translation>1 a %1</translation>
    </message>
    <message>
      <source>Attach to a question</source>
      <translation>Adjuntar a una pregunta</translation>
    </message>
    <message>
      <source>Clear the search</source>
      <translation>Borrar la búsqueda</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>Perfil de la columna</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>Columnas…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy as code</source>
      <translation>Copiar como código</translation>
    </message>
    <message>
      <source>Copy with column names</source>
      <translation>Copiar con nombres de columna</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>Describir columna…	F2</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtrar</translation>
    </message>
    <message>
      <source>Filter…</source>
      <translation>Filtrar…</translation>
    </message>
    <message>
      <source>Fit the width</source>
      <translation>Ajustar el ancho</translation>
    </message>
    <message>
      <source>Go</source>
      <translation>Ir</translation>
    </message>
    <message>
      <source>Go to row</source>
      <translation>Ir a la fila</translation>
    </message>
    <message>
      <source>Go to row…</source>
      <translation>Ir a la fila…</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Ocultar a Claude</translation>
    </message>
    <message>
      <source>Hide in the grid only</source>
      <translation>Ocultar solo en la cuadrícula</translation>
    </message>
    <message>
      <source>Keep rows with this value</source>
      <translation>Conservar las filas con este valor</translation>
    </message>
    <message>
      <source>Leave out rows with this value</source>
      <translation>Excluir las filas con este valor</translation>
    </message>
    <message>
      <source>More for this view</source>
      <translation>Más opciones de esta vista</translation>
    </message>
    <message>
      <source>No rows match</source>
      <translation>Ninguna fila coincide</translation>
    </message>
    <message>
      <source>Pin column</source>
      <translation>Fijar columna</translation>
    </message>
    <message>
      <source>Row number</source>
      <translation>Número de fila</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>Filas de %1</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save as table</source>
      <translation>Guardar como tabla</translation>
    </message>
    <message>
      <source>Save as table…</source>
      <translation>Guardar como tabla…</translation>
    </message>
    <message>
      <source>Search rows</source>
      <translation>Buscar en las filas</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>Mostrar todas las filas</translation>
    </message>
    <message>
      <source>Show to Claude</source>
      <translation>Mostrar a Claude</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>Orden ascendente</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>Orden descendente</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>Nombre de la tabla</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>No se pudieron leer las filas</translation>
    </message>
    <message>
      <source>Then sort ascending</source>
      <translation>Luego, orden ascendente</translation>
    </message>
    <message>
      <source>Then sort descending</source>
      <translation>Luego, orden descendente</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Unpin column</source>
      <translation>Dejar de fijar columna</translation>
    </message>
    <message>
      <source>View the cell</source>
      <translation>Ver la celda</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExportDialog</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln columna</numerusform>
        <numerusform>%Ln columnas</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Every value and type exactly as it is, for Python, R and databases.</source>
      <translation>Cada valor y tipo tal cual, para Python, R y bases de datos.</translation>
    </message>
    <message>
      <source>Excel workbook (.xlsx)</source>
      <translation>Libro de Excel (.xlsx)</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>Exportar la tabla</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>Include columns that are hidden from Claude</source>
      <translation>Incluir las columnas ocultas a Claude</translation>
    </message>
    <message>
      <source>Numbers and dates keep their types. Past 1,048,575 rows, the table continues on another sheet.</source>
      <translation>Los números y las fechas conservan su tipo. Pasadas 1 048 575 filas, la tabla sigue en otra hoja.</translation>
    </message>
    <message>
      <source>Progress of the export</source>
      <translation>Progreso de la exportación</translation>
    </message>
    <message>
      <source>Saved %1 to %2.</source>
      <translation>Se guardaron %1 en %2.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <source>UTF-8, with commas. Text that a spreadsheet would run as a formula gets an apostrophe in front.</source>
      <translation>UTF-8, con comas. El texto que una hoja de cálculo ejecutaría como fórmula lleva un apóstrofo delante.</translation>
    </message>
    <message>
      <source>as filtered in the grid</source>
      <translation>con el filtro de la cuadrícula</translation>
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
      <source>%1 is inside the project.</source>
      <translation>%1 está dentro del proyecto.</translation>
    </message>
    <message>
      <source>%1 is the source of the table “%2”, so it is not replaced.</source>
      <translation>%1 es el origen de la tabla «%2», así que no se reemplaza.</translation>
    </message>
    <message>
      <source>A table's name needs a letter or a digit.</source>
      <translation>El nombre de una tabla necesita una letra o un dígito.</translation>
    </message>
    <message>
      <source>Add the file as a table once more.</source>
      <translation>Vuelva a añadir el archivo como tabla.</translation>
    </message>
    <message>
      <source>Choose another folder.</source>
      <translation>Elija otra carpeta.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Elija otro nombre.</translation>
    </message>
    <message>
      <source>Code could write to %1 before columns were hidden, so it may hold their values.</source>
      <translation>El código podía escribir en %1 antes de que se ocultaran columnas, así que podría contener sus valores.</translation>
    </message>
    <message>
      <source>Copy some cells first.</source>
      <translation>Copie primero algunas celdas.</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>Guarde primero los datos en un archivo.</translation>
    </message>
    <message>
      <source>The clipboard holds more than %1 of text.</source>
      <translation>El portapapeles contiene más de %1 de texto.</translation>
    </message>
    <message>
      <source>The clipboard holds no text.</source>
      <translation>El portapapeles no contiene texto.</translation>
    </message>
    <message>
      <source>The pasted text could not be stored: %1.</source>
      <translation>No se pudo guardar el texto pegado: %1.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La tabla «%1» no tiene ninguna columna «%2».</translation>
    </message>
    <message>
      <source>There is already a table named “%1”.</source>
      <translation>Ya existe una tabla llamada «%1».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>No hay ninguna tabla llamada «%1».</translation>
    </message>
    <message>
      <source>To read it again, allow the persistent workspace in the Files tab.</source>
      <translation>Para volver a leerlo, permita la carpeta de trabajo permanente en la pestaña Archivos.</translation>
    </message>
    <message>
      <source>“%1” is a copy of a workspace file, and cannot be read again.</source>
      <translation>«%1» es una copia de un archivo de una carpeta de trabajo y no se puede volver a leer.</translation>
    </message>
    <message>
      <source>“%1” was saved from a view, so it has no file to read.</source>
      <translation>«%1» se guardó desde una vista, por lo que no tiene ningún archivo que leer.</translation>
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
      <source>Could not be read</source>
      <translation>No se pudo leer</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>El archivo ha cambiado</translation>
    </message>
    <message>
      <source>The files have changed</source>
      <translation>Los archivos han cambiado</translation>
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
    <name>assay::ToolRun</name>
    <message>
      <source>The tool's input is longer than the limit of 16 MB.</source>
      <translation>La entrada de la herramienta supera el límite de 16 MB.</translation>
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
    <message>
      <source>The temporary workspace was reset. Its files and all variables are gone.</source>
      <translation>Se restableció la carpeta de trabajo temporal. Sus archivos y todas las variables se han eliminado.</translation>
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
    <name>assay::UsageMeters</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
      <source>%1% of %n core(s)</source>
      <translation>
        <numerusform>%1 % de %n núcleo</numerusform>
        <numerusform>%1 % de %n núcleos</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disco</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
  </context>
  <context>
    <name>assay::VariablesPane</name>
    <message>
      <source>%1 opens when the conversation has finished.</source>
      <translation>%1 se abrirá cuando la conversación haya terminado.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln columna</numerusform>
        <numerusform>%Ln columnas</numerusform>
      </translation>
    </message>
    <message>
      <source>A step is running…</source>
      <translation>Se está ejecutando un paso…</translation>
    </message>
    <message>
      <source>No DataFrames yet</source>
      <translation>Aún no hay DataFrames</translation>
    </message>
    <message>
      <source>Opening %1…</source>
      <translation>Abriendo %1…</translation>
    </message>
    <message>
      <source>Python was restarted. Running a step again brings back its variables and those of the steps before it.</source>
      <translation>Python se reinició. Al ejecutar de nuevo un paso se recuperan sus variables y las de los pasos anteriores.</translation>
    </message>
    <message>
      <source>The conversation is at work. This list follows each step.</source>
      <translation>La conversación está trabajando. Esta lista se actualiza con cada paso.</translation>
    </message>
    <message>
      <source>The variables are gone</source>
      <translation>Se perdieron las variables</translation>
    </message>
    <message>
      <source>These are not in memory now. Opening one first reruns the steps that made it.</source>
      <translation>Estas variables no están ahora en memoria. Al abrir una, primero se ejecutan de nuevo los pasos que la crearon.</translation>
    </message>
    <message>
      <source>Those that steps keep in variables are listed here, and open in the grid.</source>
      <translation>Los que los pasos guardan en variables aparecen aquí y se abren en la cuadrícula.</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>Variables</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewExport</name>
    <message numerus="yes">
      <source>Copied %Ln cell(s)</source>
      <translation>
        <numerusform>%Ln celda copiada</numerusform>
        <numerusform>%Ln celdas copiadas</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied the code</source>
      <translation>Código copiado</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 cells and 32 MB of text, or save the view as a table.</source>
      <translation>Es demasiado para copiar. Seleccione como máximo %L1 celdas y 32 MB de texto, o guarde la vista como tabla.</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewWords</name>
    <message>
      <source>%1 contains %2</source>
      <translation>%1 contiene %2</translation>
    </message>
    <message>
      <source>%1 does not contain %2</source>
      <translation>%1 no contiene %2</translation>
    </message>
    <message>
      <source>%1 ends with %2</source>
      <translation>%1 termina en %2</translation>
    </message>
    <message>
      <source>%1 has no values.</source>
      <translation>%1 no tiene valores.</translation>
    </message>
    <message>
      <source>%1 has the same value in every row.</source>
      <translation>%1 tiene el mismo valor en todas las filas.</translation>
    </message>
    <message>
      <source>%1 has values that differ only by case or spaces, such as %2.</source>
      <translation>%1 tiene valores que solo difieren en mayúsculas o espacios, como %2.</translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but %Ln value(s) repeat.</source>
      <translation>
        <numerusform>Casi todos los valores de %1 son únicos, pero %Ln se repite.</numerusform>
        <numerusform>Casi todos los valores de %1 son únicos, pero %Ln se repiten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but an estimated %Ln value(s) repeat.</source>
      <translation>
        <numerusform>Casi todos los valores de %1 son únicos, pero se estima que %Ln se repite.</numerusform>
        <numerusform>Casi todos los valores de %1 son únicos, pero se estima que %Ln se repiten.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 no tiene valor</translation>
    </message>
    <message>
      <source>%1 is not missing</source>
      <translation>%1 tiene valor</translation>
    </message>
    <message>
      <source>%1 is one of %2</source>
      <translation>%1 es uno de %2</translation>
    </message>
    <message>
      <source>%1 occurs more than once</source>
      <translation>%1 aparece más de una vez</translation>
    </message>
    <message>
      <source>%1 starts with %2</source>
      <translation>%1 empieza por %2</translation>
    </message>
    <message>
      <source>%1 · %2 missing</source>
      <translation>%1 · %2 sin valor</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n valor</numerusform>
        <numerusform>%1 · %n valores</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, ascending</source>
      <translation>%1, ascendente</translation>
    </message>
    <message>
      <source>%1, descending</source>
      <translation>%1, descendente</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>%Ln fila repite una fila anterior.</numerusform>
        <numerusform>%Ln filas repiten una fila anterior.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimated %Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>Se estima que %Ln fila repite una fila anterior.</numerusform>
        <numerusform>Se estima que %Ln filas repiten una fila anterior.</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicate rows</source>
      <translation>Filas duplicadas</translation>
    </message>
    <message>
      <source>any column contains %1</source>
      <translation>alguna columna contiene %1</translation>
    </message>
    <message>
      <source>sorted by %1</source>
      <translation>ordenado por %1</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>A first step writes Python that you can read and edit, and runs it in the sandbox. Or write a question, Python or SQL below.</source>
      <translation>Un primer paso escribe código Python que puede leer y editar, y lo ejecuta en el entorno aislado. O escriba abajo una pregunta, Python o SQL.</translation>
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
      <source>Drop a data file here</source>
      <translation>Suelte aquí un archivo de datos</translation>
    </message>
    <message>
      <source>Explore %1</source>
      <translation>Explore %1</translation>
    </message>
    <message numerus="yes">
      <source>Explore your %n table(s)</source>
      <translation>
        <numerusform>Explore %n tabla</numerusform>
        <numerusform>Explore sus %n tablas</numerusform>
      </translation>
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
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. First steps, Python and SQL work without a key.</source>
      <translation>Para hacer preguntas hace falta una clave de API de Anthropic. Claude recibe entonces su pregunta, un resumen de cada tabla con sus primeras filas y los resultados de los pasos. Los primeros pasos, Python y SQL funcionan sin clave.</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Leyendo %1…</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>Probar un ejemplo</translation>
    </message>
    <message>
      <source>You can ask now. Your question is sent once the table has been read.</source>
      <translation>Ya puede preguntar. Su pregunta se enviará cuando se haya leído la tabla.</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Copy some rows from a spreadsheet or a web page first.</source>
      <translation>Copie primero algunas filas de una hoja de cálculo o de una página web.</translation>
    </message>
    <message>
      <source>Sample orders</source>
      <translation>Pedidos de ejemplo</translation>
    </message>
    <message>
      <source>The clipboard holds no table.</source>
      <translation>El portapapeles no contiene ninguna tabla.</translation>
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
    <name>assay::WorkspacePanel</name>
    <message>
      <source>Choose folder…</source>
      <translation>Elegir carpeta…</translation>
    </message>
    <message>
      <source>Code can then change or delete any file here, and nothing goes to the trash.</source>
      <translation>El código podrá entonces modificar o eliminar cualquier archivo de aquí, y nada irá a la papelera.</translation>
    </message>
    <message>
      <source>Let code write here</source>
      <translation>Permitir que el código escriba aquí</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Restablecer…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>Mostrar carpeta</translation>
    </message>
    <message>
      <source>They are kept in the project's own folder.</source>
      <translation>Se guardan en la carpeta del propio proyecto.</translation>
    </message>
    <message>
      <source>This conversation's working folder. Steps write their files here.</source>
      <translation>La carpeta de trabajo de esta conversación. Los pasos escriben aquí sus archivos.</translation>
    </message>
    <message>
      <source>Use the project's folder</source>
      <translation>Usar la del proyecto</translation>
    </message>
    <message>
      <source>Your files for all of this project's conversations. Code can read them, so Claude may see what they hold.</source>
      <translation>Sus archivos para todas las conversaciones de este proyecto. El código puede leerlos, así que Claude podría ver su contenido.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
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
      <source>Add this file or folder as a table. Repeatable.</source>
      <translation>Añadir este archivo o carpeta como tabla. Se puede repetir.</translation>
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
      <source>Choose restricted, standard, large or custom.</source>
      <translation>Elija restricted, standard, large o custom.</translation>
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
      <source>Override a guess for the --data before it, as in “assay import”.</source>
      <translation>Sustituir un valor detectado para el --data anterior, como en «assay import».</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default), large or custom.</source>
      <translation>Los límites del entorno aislado: restricted, standard (predeterminado), large o custom.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>No hay ningún perfil llamado «%1».</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Advertencia: %1</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>Guardar los gráficos en esta carpeta (por defecto: una temporal nueva).</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::ClientSandbox</name>
    <message>
      <source>MCP client</source>
      <translation>Cliente MCP</translation>
    </message>
    <message>
      <source>MCP client %1</source>
      <translation>Cliente MCP %1</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::HttpTransport</name>
    <message>
      <source>Choose another port, or 0 for any free one.</source>
      <translation>Elija otro puerto, o 0 para cualquiera libre.</translation>
    </message>
    <message>
      <source>Port %1 cannot be used: %2.</source>
      <translation>No se puede usar el puerto %1: %2.</translation>
    </message>
  </context>
</TS>

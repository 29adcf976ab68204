<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Action</name>
    <message>
      <source>%1 so far</source>
      <translation>%1 jusqu’ici</translation>
    </message>
    <message numerus="yes">
      <source>%Ln item(s)</source>
      <translation>
        <numerusform>%Ln élément</numerusform>
        <numerusform>%Ln éléments</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln line(s)</source>
      <translation>
        <numerusform>%Ln ligne</numerusform>
        <numerusform>%Ln lignes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln correspondance</numerusform>
        <numerusform>%Ln correspondances</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln page</numerusform>
        <numerusform>%Ln pages</numerusform>
      </translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Décliné</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Échec</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Interrompue</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>Accord requis</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>Non exécutée</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>Exécution…</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Arrêté</translation>
    </message>
    <message>
      <source>The search failed, giving the reason “%1”.</source>
      <translation>La recherche a échoué, avec le motif « %1 ».</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En attente</translation>
    </message>
  </context>
  <context>
    <name>Activity</name>
    <message>
      <source>%1 Trying again in %2 s (attempt %3 of %4).</source>
      <translation>%1 Nouvelle tentative dans %2 s (%3 sur %4).</translation>
    </message>
    <message>
      <source>Rebuilding variables: step %1 of %2…</source>
      <translation>Reconstruction des variables : étape %1 sur %2…</translation>
    </message>
    <message>
      <source>Summarising the conversation so far, to make room…</source>
      <translation>Résumé de la conversation en cours, pour faire de la place…</translation>
    </message>
    <message>
      <source>Trying again (attempt %1 of %2)…</source>
      <translation>Nouvelle tentative (%1 sur %2)…</translation>
    </message>
    <message>
      <source>Waiting %1 s to stay under your cap on requests per minute.</source>
      <translation>Pause de %1 s pour respecter votre plafond de requêtes par minute.</translation>
    </message>
    <message>
      <source>Waiting for Claude…</source>
      <translation>En attente de Claude…</translation>
    </message>
    <message>
      <source>Waiting for your files to be read…</source>
      <translation>En attente de la lecture de vos fichiers…</translation>
    </message>
  </context>
  <context>
    <name>ApiError</name>
    <message>
      <source>Check billing in the Claude Console.</source>
      <translation>Vérifiez la facturation dans la Claude Console.</translation>
    </message>
    <message>
      <source>Check the endpoint and the model in Settings.</source>
      <translation>Vérifiez le point d’accès et le modèle dans les paramètres.</translation>
    </message>
    <message>
      <source>Check the endpoint in Settings.</source>
      <translation>Vérifiez le point d’accès dans les paramètres.</translation>
    </message>
    <message>
      <source>Check the endpoint, the clock and the system's certificates.</source>
      <translation>Vérifiez le point d’accès, l’horloge et les certificats du système.</translation>
    </message>
    <message>
      <source>Check the key, the workspace id and the model in Settings.</source>
      <translation>Vérifiez la clé, l’ID d’espace de travail et le modèle dans les paramètres.</translation>
    </message>
    <message>
      <source>Check the network and the endpoint, then try again.</source>
      <translation>Vérifiez le réseau et le point d’accès, puis réessayez.</translation>
    </message>
    <message>
      <source>Check the system's proxy settings.</source>
      <translation>Vérifiez les paramètres de proxy du système.</translation>
    </message>
    <message>
      <source>Choose another model in Settings.</source>
      <translation>Choisissez un autre modèle dans les paramètres.</translation>
    </message>
    <message>
      <source>Choose another model or endpoint in Settings.</source>
      <translation>Choisissez un autre modèle ou point d’accès dans les paramètres.</translation>
    </message>
    <message>
      <source>Claude is overloaded.</source>
      <translation>Claude est surchargé.</translation>
    </message>
    <message>
      <source>Claude's earlier thinking no longer matches the conversation.</source>
      <translation>La réflexion précédente de Claude ne correspond plus à la conversation.</translation>
    </message>
    <message>
      <source>Correct it in Settings.</source>
      <translation>Corrigez cela dans les paramètres.</translation>
    </message>
    <message>
      <source>Enter a valid key in Settings.</source>
      <translation>Saisissez une clé valide dans les paramètres.</translation>
    </message>
    <message>
      <source>Enter the workspace id in Settings.</source>
      <translation>Saisissez l’ID d’espace de travail dans les paramètres.</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>If it happens again, start a new conversation.</source>
      <translation>Si cela se reproduit, commencez une nouvelle conversation.</translation>
    </message>
    <message>
      <source>No trusted, encrypted connection could be made.</source>
      <translation>Impossible d’établir une connexion chiffrée de confiance.</translation>
    </message>
    <message>
      <source>Raise the limit in the Claude Console, or wait until it resets.</source>
      <translation>Relevez la limite dans la Claude Console ou attendez sa remise à zéro.</translation>
    </message>
    <message>
      <source>Start a new conversation.</source>
      <translation>Commencez une nouvelle conversation.</translation>
    </message>
    <message>
      <source>The API key was not accepted.</source>
      <translation>La clé d’API a été refusée.</translation>
    </message>
    <message>
      <source>The account has no credit, or a payment problem.</source>
      <translation>Le compte n’a plus de crédit ou présente un problème de paiement.</translation>
    </message>
    <message>
      <source>The account has reached its spending limit.</source>
      <translation>Le compte a atteint sa limite de dépenses.</translation>
    </message>
    <message>
      <source>The account's rate limit was reached.</source>
      <translation>La limite de débit du compte est atteinte.</translation>
    </message>
    <message>
      <source>The connection to Claude failed.</source>
      <translation>La connexion à Claude a échoué.</translation>
    </message>
    <message>
      <source>The connection to Claude is not set up.</source>
      <translation>La connexion à Claude n’est pas configurée.</translation>
    </message>
    <message>
      <source>The conversation is too long for the model.</source>
      <translation>La conversation est trop longue pour le modèle.</translation>
    </message>
    <message>
      <source>The model is not available.</source>
      <translation>Le modèle n’est pas disponible.</translation>
    </message>
    <message>
      <source>The proxy did not pass the request on.</source>
      <translation>Le proxy n’a pas transmis la requête.</translation>
    </message>
    <message>
      <source>The request is larger than the server accepts.</source>
      <translation>La requête dépasse la taille acceptée par le serveur.</translation>
    </message>
    <message>
      <source>The request was not sent, because it could not be recorded.</source>
      <translation>La requête n’a pas été envoyée, car elle n’a pas pu être consignée.</translation>
    </message>
    <message>
      <source>The server does not know this address or model.</source>
      <translation>Le serveur ne connaît pas cette adresse ou ce modèle.</translation>
    </message>
    <message>
      <source>The server does not support an option of the request.</source>
      <translation>Le serveur ne prend pas en charge une option de la requête.</translation>
    </message>
    <message>
      <source>The server failed to answer.</source>
      <translation>Le serveur n’a pas pu répondre.</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and the key is not sent there.</source>
      <translation>Le serveur redirige vers une autre adresse, où la clé n’est pas envoyée.</translation>
    </message>
    <message>
      <source>The server refused an image in the conversation.</source>
      <translation>Le serveur a refusé une image de la conversation.</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>Le serveur a refusé la requête.</translation>
    </message>
    <message>
      <source>The server's answer could not be read.</source>
      <translation>Impossible de lire la réponse du serveur.</translation>
    </message>
    <message>
      <source>This key is not allowed to make the request.</source>
      <translation>Cette clé n’est pas autorisée à effectuer la requête.</translation>
    </message>
    <message>
      <source>This key needs a workspace id.</source>
      <translation>Cette clé nécessite un ID d’espace de travail.</translation>
    </message>
    <message>
      <source>Try again in a moment.</source>
      <translation>Réessayez dans un instant.</translation>
    </message>
  </context>
  <context>
    <name>AskCommand</name>
    <message>
      <source>Go on with the project's latest conversation, variables included.</source>
      <translation>Poursuivre la dernière conversation du projet, variables comprises.</translation>
    </message>
    <message>
      <source>Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings.</source>
      <translation>Définissez ANTHROPIC_API_KEY ou enregistrez une clé dans le trousseau depuis les paramètres.</translation>
    </message>
    <message>
      <source>The question is empty.</source>
      <translation>La question est vide.</translation>
    </message>
    <message>
      <source>There is no Claude key.</source>
      <translation>Il n’y a pas de clé Claude.</translation>
    </message>
    <message>
      <source>What you want to know, in quotes.</source>
      <translation>Ce que vous voulez savoir, entre guillemets.</translation>
    </message>
    <message>
      <source>Your Claude key is in a passphrase-protected file, which only the window unlocks.</source>
      <translation>Votre clé Claude se trouve dans un fichier protégé par une phrase secrète, que seule la fenêtre peut déverrouiller.</translation>
    </message>
  </context>
  <context>
    <name>AttachedView</name>
    <message>
      <source>In schema-only mode, a step's result cannot be attached.</source>
      <translation>En mode schéma seul, le résultat d’une étape ne peut pas être joint.</translation>
    </message>
    <message>
      <source>This view cannot be attached: all its columns are hidden from Claude.</source>
      <translation>Cette vue ne peut pas être jointe : toutes ses colonnes sont masquées à Claude.</translation>
    </message>
  </context>
  <context>
    <name>AuditChain</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>Impossible de lire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 is not an exported audit log.</source>
      <translation>%1 n’est pas un journal d’audit exporté.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 a été enregistré par une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>The audit log is empty.</source>
      <translation>Le journal d’audit est vide.</translation>
    </message>
    <message>
      <source>The chain is broken. %1</source>
      <translation>La chaîne est rompue. %1</translation>
    </message>
    <message numerus="yes">
      <source>The chain of %Ln entry(s) is intact.</source>
      <translation>
        <numerusform>La chaîne de %Ln entrée est intacte.</numerusform>
        <numerusform>La chaîne de %Ln entrées est intacte.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>AuditCommand</name>
    <message>
      <source>%1 exists already, and is not replaced.</source>
      <translation>%1 existe déjà et n’est pas remplacé.</translation>
    </message>
    <message>
      <source>--expect takes a hash of 64 hexadecimal digits.</source>
      <translation>--expect attend une empreinte de 64 chiffres hexadécimaux.</translation>
    </message>
    <message>
      <source>--export needs the name of a file.</source>
      <translation>--export a besoin d’un nom de fichier.</translation>
    </message>
    <message>
      <source>Fail unless the log still holds this hash, noted earlier.</source>
      <translation>Échouer si le journal ne contient plus cette empreinte, notée auparavant.</translation>
    </message>
    <message>
      <source>Give either --project or --file.</source>
      <translation>Indiquez soit --project, soit --file.</translation>
    </message>
    <message>
      <source>Latest hash: %1</source>
      <translation>Dernière empreinte : %1</translation>
    </message>
    <message>
      <source>No entry has the expected hash. The log was rewritten or cut short, or it is another project's.</source>
      <translation>Aucune entrée n’a l’empreinte attendue. Le journal a été réécrit ou tronqué, ou il appartient à un autre projet.</translation>
    </message>
    <message>
      <source>Print every entry.</source>
      <translation>Afficher toutes les entrées.</translation>
    </message>
    <message>
      <source>Verify this exported log.</source>
      <translation>Vérifier ce journal exporté.</translation>
    </message>
    <message>
      <source>Verify this project's log.</source>
      <translation>Vérifier le journal de ce projet.</translation>
    </message>
    <message>
      <source>Write the log to this new file.</source>
      <translation>Écrire le journal dans ce nouveau fichier.</translation>
    </message>
  </context>
  <context>
    <name>AuditFault</name>
    <message>
      <source>Entry %1 does not follow from the one before it. One of the two was replaced.</source>
      <translation>L’entrée %1 ne découle pas de la précédente. L’une des deux a été remplacée.</translation>
    </message>
    <message>
      <source>Entry %1 is missing.</source>
      <translation>L’entrée %1 manque.</translation>
    </message>
    <message>
      <source>Entry %1 was changed after it was written.</source>
      <translation>L’entrée %1 a été modifiée après son écriture.</translation>
    </message>
    <message>
      <source>The entries are out of order from entry %1 on.</source>
      <translation>Les entrées sont dans le désordre à partir de l’entrée %1.</translation>
    </message>
  </context>
  <context>
    <name>AuditWords</name>
    <message>
      <source>%1 hidden from Claude</source>
      <translation>%1 masquée à Claude</translation>
    </message>
    <message>
      <source>%1 no longer hidden</source>
      <translation>%1 n’est plus masquée</translation>
    </message>
    <message>
      <source>%1 sent to %2</source>
      <translation>%1 envoyés à %2</translation>
    </message>
    <message>
      <source>A conversation went to the trash</source>
      <translation>Une conversation a été mise à la corbeille</translation>
    </message>
    <message>
      <source>Allowed despite hidden columns</source>
      <translation>Autorisé malgré les colonnes masquées</translation>
    </message>
    <message>
      <source>An MCP client's code</source>
      <translation>Code d’un client MCP</translation>
    </message>
    <message>
      <source>Another folder chosen</source>
      <translation>Autre dossier choisi</translation>
    </message>
    <message>
      <source>Claude's code</source>
      <translation>Code de Claude</translation>
    </message>
    <message>
      <source>Code may only read</source>
      <translation>Le code peut seulement lire</translation>
    </message>
    <message>
      <source>Code may write</source>
      <translation>Le code peut écrire</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Connexion</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Décliné</translation>
    </message>
    <message>
      <source>Deletion</source>
      <translation>Suppression</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disque</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Téléchargement</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>Vidé</translation>
    </message>
    <message>
      <source>Extra folders allowed</source>
      <translation>Dossiers supplémentaires autorisés</translation>
    </message>
    <message>
      <source>Extra folders barred</source>
      <translation>Dossiers supplémentaires interdits</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Échec</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>Installé</translation>
    </message>
    <message>
      <source>Limit hit</source>
      <translation>Limite atteinte</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Mémoire</translation>
    </message>
    <message>
      <source>Out of memory</source>
      <translation>Mémoire épuisée</translation>
    </message>
    <message>
      <source>Out of time</source>
      <translation>Temps écoulé</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Sortie</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquets</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dossier de travail permanent</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>Confidentialité</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Processus</translation>
    </message>
    <message>
      <source>Processor time</source>
      <translation>Temps processeur</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>Profil</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>Refusé</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Retiré</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Requête</translation>
    </message>
    <message>
      <source>Schema-only mode off</source>
      <translation>Mode schéma seul désactivé</translation>
    </message>
    <message>
      <source>Schema-only mode on</source>
      <translation>Mode schéma seul activé</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Démarré</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Étape</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Arrêté</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>Dossier de travail temporaire</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>Outil</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>Illisible</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Lieu d’exécution</translation>
    </message>
    <message>
      <source>Workspace</source>
      <translation>Dossier de travail</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>Votre code</translation>
    </message>
  </context>
  <context>
    <name>Backend</name>
    <message>
      <source>Container</source>
      <translation>Conteneur</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>Cet ordinateur</translation>
    </message>
  </context>
  <context>
    <name>BlobStore</name>
    <message>
      <source>The stored output %1 could not be read: %2.</source>
      <translation>Impossible de lire la sortie enregistrée %1 : %2.</translation>
    </message>
    <message>
      <source>The stored output %1 is damaged.</source>
      <translation>La sortie enregistrée %1 est endommagée.</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>« %1 » n’est pas le nom d’une sortie enregistrée.</translation>
    </message>
  </context>
  <context>
    <name>Check</name>
    <message>
      <source>CPU limit</source>
      <translation>Limite de processeur</translation>
    </message>
    <message>
      <source>Disk limit</source>
      <translation>Limite de disque</translation>
    </message>
    <message>
      <source>Environment variables</source>
      <translation>Variables d’environnement</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Dossiers supplémentaires</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>Installation</translation>
    </message>
    <message>
      <source>Memory limit</source>
      <translation>Limite de mémoire</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Réseau</translation>
    </message>
    <message>
      <source>Process limit</source>
      <translation>Limite de processus</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Environnement Python</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>Lecture de fichiers</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>Bac à sable</translation>
    </message>
    <message>
      <source>Time limit</source>
      <translation>Limite de temps</translation>
    </message>
    <message>
      <source>Writing files</source>
      <translation>Écriture de fichiers</translation>
    </message>
  </context>
  <context>
    <name>CommandCall</name>
    <message>
      <source>There is no background command %1.</source>
      <translation>Il n’y a pas de commande en arrière-plan %1.</translation>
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
Options :
  -h, --help     Afficher cette aide ou celle d’une commande.
  -v, --version  Afficher la version.

Code de sortie : 0 terminé, 1 échec, 2 entrée ou utilisation incorrecte.
</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>Il manque %1.</translation>
    </message>
    <message>
      <source>Ask Claude a question about your data.</source>
      <translation>Poser à Claude une question sur vos données.</translation>
    </message>
    <message>
      <source>Print the result as one JSON object.</source>
      <translation>Afficher le résultat sous forme d’un objet JSON.</translation>
    </message>
    <message>
      <source>Read a file and show how it was understood.</source>
      <translation>Lire un fichier et montrer comment il a été interprété.</translation>
    </message>
    <message>
      <source>Run a Python script as one step in the sandbox.</source>
      <translation>Exécuter un script Python comme une étape dans le bac à sable.</translation>
    </message>
    <message>
      <source>Run a recipe again, without Claude.</source>
      <translation>Relancer une recette, sans Claude.</translation>
    </message>
    <message>
      <source>Run sandboxes for another computer, over ssh.</source>
      <translation>Exécuter des bacs à sable pour un autre ordinateur, par ssh.</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>Voir « %1 --help ».</translation>
    </message>
    <message>
      <source>Serve the sandbox and its tools to MCP clients.</source>
      <translation>Fournir le bac à sable et ses outils aux clients MCP.</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>Afficher cette aide.</translation>
    </message>
    <message>
      <source>Show what a project has sent to Claude.</source>
      <translation>Afficher ce qu’un projet a envoyé à Claude.</translation>
    </message>
    <message>
      <source>The option %1 is not known here.</source>
      <translation>L’option %1 n’est pas reconnue ici.</translation>
    </message>
    <message>
      <source>Try the Python runtime and the sandbox.</source>
      <translation>Tester l’environnement Python et le bac à sable.</translation>
    </message>
    <message>
      <source>Usage: assay [FILE...]
       assay COMMAND [options]

With no command, opens the window with these files.

Commands:
</source>
      <translation>Utilisation : assay [FICHIER...]
              assay COMMANDE [options]

Sans commande, ouvre la fenêtre avec ces fichiers.

Commandes :
</translation>
    </message>
    <message>
      <source>Verify, list or export a project's audit log.</source>
      <translation>Vérifier, lister ou exporter le journal d’audit d’un projet.</translation>
    </message>
    <message>
      <source>Write a conversation or the report to a file.</source>
      <translation>Écrire une conversation ou le rapport dans un fichier.</translation>
    </message>
    <message>
      <source>“%1” cannot follow %2.</source>
      <translation>« %1 » ne peut pas suivre %2.</translation>
    </message>
    <message>
      <source>“%1” is neither a command nor a file.</source>
      <translation>« %1 » n’est ni une commande ni un fichier.</translation>
    </message>
    <message>
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>L’argument « %1 » est en trop. Mettez entre guillemets ceux qui contiennent des espaces.</translation>
    </message>
  </context>
  <context>
    <name>Comparison</name>
    <message>
      <source>Every step gave the same result.</source>
      <translation>Chaque étape a donné le même résultat.</translation>
    </message>
    <message>
      <source>Steps with another result: %L1.</source>
      <translation>Étapes au résultat différent : %L1.</translation>
    </message>
    <message>
      <source>The data is new.</source>
      <translation>Les données sont nouvelles.</translation>
    </message>
    <message>
      <source>The data is the same as in the recipe.</source>
      <translation>Les données sont les mêmes que dans la recette.</translation>
    </message>
    <message>
      <source>Traced figures confirmed: %L1 of %L1.</source>
      <translation>Chiffres retracés confirmés : %L1 sur %L1.</translation>
    </message>
    <message>
      <source>Traced figures that changed: %L1 of %L2.</source>
      <translation>Chiffres retracés qui ont changé : %L1 sur %L2.</translation>
    </message>
  </context>
  <context>
    <name>Connection</name>
    <message>
      <source>The endpoint cannot hold a user name, a password, “?” or “#”.</source>
      <translation>Le point d’accès ne peut contenir ni nom d’utilisateur, ni mot de passe, ni « ? », ni « # ».</translation>
    </message>
    <message>
      <source>The endpoint is not an address that starts with https:// or http://.</source>
      <translation>Le point d’accès n’est pas une adresse commençant par https:// ou http://.</translation>
    </message>
    <message>
      <source>The key and your data travel to %1 unencrypted. Use https:// unless you trust the network.</source>
      <translation>La clé et vos données sont transmises à %1 sans chiffrement. Utilisez https://, sauf si le réseau est de confiance.</translation>
    </message>
  </context>
  <context>
    <name>ConnectionAttempt</name>
    <message>
      <source>%1 is allowed, but could not be reached.</source>
      <translation>%1 est autorisé, mais n’a pas pu être joint.</translation>
    </message>
    <message>
      <source>A connection to %1 was allowed.</source>
      <translation>Une connexion à %1 a été autorisée.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it is not on the allowed list.</source>
      <translation>Une connexion à %1 a été bloquée, car cette destination n’est pas dans la liste autorisée.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it was not encrypted for that name.</source>
      <translation>Une connexion à %1 a été bloquée, car elle n’était pas chiffrée pour ce nom.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because rebuilding variables never repeats a request. Run that step again yourself.</source>
      <translation>Une connexion à %1 a été bloquée, car la reconstruction des variables ne répète jamais une requête. Relancez cette étape vous-même.</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because that name leads to this computer or a private network.</source>
      <translation>Une connexion à %1 a été bloquée, car ce nom mène à cet ordinateur ou à un réseau privé.</translation>
    </message>
    <message>
      <source>A connection to %1 was cut off, because the sandbox had sent too much.</source>
      <translation>Une connexion à %1 a été coupée, car le bac à sable avait trop envoyé.</translation>
    </message>
    <message>
      <source>A connection was blocked, because it named no valid destination.</source>
      <translation>Une connexion a été bloquée, car elle n’indiquait aucune destination valide.</translation>
    </message>
    <message>
      <source>A connection was blocked, because too many were open at once.</source>
      <translation>Une connexion a été bloquée, car il y en avait trop d’ouvertes à la fois.</translation>
    </message>
  </context>
  <context>
    <name>ContainerSettings</name>
    <message>
      <source>A file that was written in the container did not reach this computer.</source>
      <translation>Un fichier écrit dans le conteneur n’est pas parvenu à cet ordinateur.</translation>
    </message>
    <message>
      <source>Check that the engine is running and can reach the network.</source>
      <translation>Vérifiez que le moteur est lancé et qu’il a accès au réseau.</translation>
    </message>
    <message>
      <source>The image was not built (%1).</source>
      <translation>L’image n’a pas été construite (%1).</translation>
    </message>
    <message>
      <source>Use letters, digits and the signs . _ - / : and @.</source>
      <translation>Utilisez des lettres, des chiffres et les signes . _ - / : et @.</translation>
    </message>
    <message>
      <source>Write each as --name=value, with one of these names: %1.</source>
      <translation>Écrivez chacune sous la forme --nom=valeur, avec l’un de ces noms : %1.</translation>
    </message>
    <message>
      <source>“%1” is not an engine option that Assay accepts.</source>
      <translation>« %1 » n’est pas une option du moteur acceptée par Assay.</translation>
    </message>
    <message>
      <source>“%1” is not the name of an image.</source>
      <translation>« %1 » n’est pas un nom d’image.</translation>
    </message>
  </context>
  <context>
    <name>ContentWords</name>
    <message numerus="yes">
      <source>%Ln hidden column(s) left out.</source>
      <translation>
        <numerusform>%Ln colonne masquée omise.</numerusform>
        <numerusform>%Ln colonnes masquées omises.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) as shown: %1 in all.</source>
      <translation>
        <numerusform>%Ln table de résultats telle qu’affichée : %1 en tout.</numerusform>
        <numerusform>%Ln tables de résultats telles qu’affichées : %1 en tout.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) at full length: %1 in all.</source>
      <translation>
        <numerusform>%Ln table de résultats en entier : %1 en tout.</numerusform>
        <numerusform>%Ln tables de résultats en entier : %1 en tout.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every step that the results rest on, with its output.</source>
      <translation>Chaque étape dont dépendent les résultats, avec sa sortie.</translation>
    </message>
    <message>
      <source>Of the input files, only names, hashes and import notices.</source>
      <translation>Des fichiers d’entrée, seulement les noms, les empreintes et les remarques d’importation.</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1.</source>
      <translation>Parties omises car antérieures à un masquage : %L1.</translation>
    </message>
    <message numerus="yes">
      <source>The whole table %1: %2, %Ln column(s).</source>
      <translation>
        <numerusform>Toute la table %1 : %2, %Ln colonne.</numerusform>
        <numerusform>Toute la table %1 : %2, %Ln colonnes.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Credential</name>
    <message>
      <source>Copy the key again.</source>
      <translation>Copiez de nouveau la clé.</translation>
    </message>
    <message>
      <source>The key holds a space, a line break or another character that no key has.</source>
      <translation>La clé contient un espace, un saut de ligne ou un autre caractère qu’aucune clé ne comporte.</translation>
    </message>
    <message>
      <source>The key is empty.</source>
      <translation>La clé est vide.</translation>
    </message>
    <message>
      <source>The key is longer than %1 characters.</source>
      <translation>La clé dépasse %1 caractères.</translation>
    </message>
  </context>
  <context>
    <name>DataArguments</name>
    <message>
      <source>--data needs a file or a folder.</source>
      <translation>--data attend un fichier ou un dossier.</translation>
    </message>
    <message>
      <source>--set must follow the --data that it is for.</source>
      <translation>--set doit suivre le --data auquel il s’applique.</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set attend KEY=VALUE, et non « %1 ».</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 n’est pas un projet Assay.</translation>
    </message>
    <message>
      <source>%1 is not the database of an Assay project.</source>
      <translation>%1 n’est pas la base de données d’un projet Assay.</translation>
    </message>
    <message>
      <source>%1 is read-only.</source>
      <translation>%1 est en lecture seule.</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>Autorisez l’écriture ou copiez le projet dans un dossier qui vous appartient.</translation>
    </message>
    <message>
      <source>Check the disk and try again.</source>
      <translation>Vérifiez le disque et réessayez.</translation>
    </message>
    <message>
      <source>Free some space and try again. Earlier work is safe.</source>
      <translation>Libérez de l’espace et réessayez. Le travail déjà effectué est intact.</translation>
    </message>
    <message>
      <source>It was left as it is. Restore the project from a backup, or start a new one.</source>
      <translation>Rien n’a été modifié. Restaurez le projet depuis une sauvegarde ou créez-en un nouveau.</translation>
    </message>
    <message>
      <source>It was left as it is. Update Assay to open it.</source>
      <translation>Rien n’a été modifié. Mettez Assay à jour pour l’ouvrir.</translation>
    </message>
    <message>
      <source>Qt's SQLite driver is not installed.</source>
      <translation>Le pilote SQLite de Qt n’est pas installé.</translation>
    </message>
    <message>
      <source>Reinstall Assay.</source>
      <translation>Réinstallez Assay.</translation>
    </message>
    <message>
      <source>The disk is full, so %1 could not be written.</source>
      <translation>Le disque est plein : impossible d’écrire %1.</translation>
    </message>
    <message>
      <source>The disk would not read or write %1. It may be full, over a quota or disconnected.</source>
      <translation>Le disque n’a pas pu lire ou écrire %1. Il est peut-être plein, déconnecté ou au-delà de son quota.</translation>
    </message>
    <message>
      <source>The project %1 was saved by a newer version of Assay.</source>
      <translation>Le projet %1 a été enregistré par une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>The project could not be brought up to this version of Assay, and was left as it is. %1</source>
      <translation>Le projet n’a pas pu être converti pour cette version d’Assay et n’a pas été modifié. %1</translation>
    </message>
    <message>
      <source>The project's database %1 failed: %2.</source>
      <translation>Erreur dans la base de données du projet %1 : %2.</translation>
    </message>
    <message>
      <source>The project's database %1 is damaged (%2).</source>
      <translation>La base de données du projet %1 est endommagée (%2).</translation>
    </message>
    <message>
      <source>a table cannot be read</source>
      <translation>une table est illisible</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>le fichier est vide</translation>
    </message>
  </context>
  <context>
    <name>Desk</name>
    <message>
      <source>Project notes can hold %1 characters, and these have %2.</source>
      <translation>Les notes du projet sont limitées à %1 caractères, et celles-ci en comptent %2.</translation>
    </message>
  </context>
  <context>
    <name>Desktop</name>
    <message>
      <source>Assay is already running, but does not answer.</source>
      <translation>Assay est déjà lancé, mais ne répond pas.</translation>
    </message>
    <message>
      <source>There is no display to open the window on. “assay --help” lists the commands that need none.</source>
      <translation>Aucun écran n’est disponible pour ouvrir la fenêtre. « assay --help » liste les commandes qui s’en passent.</translation>
    </message>
  </context>
  <context>
    <name>Doctor</name>
    <message>
      <source>No temporary folder could be made: %1</source>
      <translation>Impossible de créer un dossier temporaire : %1</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>Le programme auxiliaire est %1 et Python est %2.</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>Choisissez restricted, standard, large ou custom.</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>ÉCHEC</translation>
    </message>
    <message>
      <source>Only local and container can be tested from here.</source>
      <translation>Seuls local et container peuvent être testés d’ici.</translation>
    </message>
    <message>
      <source>The profile to test: restricted, standard, large or custom. Without it, that of new conversations.</source>
      <translation>Le profil à tester : restricted, standard, large ou custom. À défaut, celui des nouvelles conversations.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Aucun profil ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>Pour tester le bac à sable d’un serveur, exécutez-y « assay doctor ».</translation>
    </message>
    <message>
      <source>Where to test it: local (default) or container.</source>
      <translation>Où le tester : local (par défaut) ou container.</translation>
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
      <translation>%1 (a échoué ; seul son début a pris effet)</translation>
    </message>
    <message>
      <source>Long tables left out: %1</source>
      <translation>Tableaux longs omis : %1</translation>
    </message>
    <message>
      <source>Out of date: a step or a table that this rests on has changed since.</source>
      <translation>Obsolète : une étape ou une table dont ceci dépend a changé depuis.</translation>
    </message>
    <message>
      <source>This analysis also used commands or workspace files. A notebook, a script or a recipe repeats only its Python and SQL, and does not carry those files.</source>
      <translation>Cette analyse a aussi utilisé des commandes ou des fichiers des dossiers de travail. Un notebook, un script ou une recette ne répète que son code Python et SQL, et ne contient pas ces fichiers.</translation>
    </message>
  </context>
  <context>
    <name>DocumentBuilder</name>
    <message>
      <source>Left out, because it may hold values of columns that were hidden afterwards.</source>
      <translation>Omis, car cela peut contenir des valeurs de colonnes masquées par la suite.</translation>
    </message>
    <message>
      <source>Left out, because its conversation was deleted.</source>
      <translation>Omis, car sa conversation a été supprimée.</translation>
    </message>
    <message>
      <source>Left out, because its step no longer shows it.</source>
      <translation>Omis, car son étape ne l’affiche plus.</translation>
    </message>
    <message>
      <source>Pin an answer, a table or a chart.</source>
      <translation>Épinglez une réponse, une table ou un graphique.</translation>
    </message>
    <message>
      <source>The report is empty.</source>
      <translation>Le rapport est vide.</translation>
    </message>
  </context>
  <context>
    <name>DownloadAddress</name>
    <message>
      <source>%1 is not a public host with https on its usual port.</source>
      <translation>%1 n’est pas un hôte public en https sur le port habituel.</translation>
    </message>
    <message>
      <source>A token for the host can be saved in Settings.</source>
      <translation>Un jeton pour cet hôte peut être enregistré dans les Paramètres.</translation>
    </message>
    <message>
      <source>An address may have at most %1 characters.</source>
      <translation>Une adresse peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
      <source>An address may not hold a login.</source>
      <translation>Une adresse ne peut pas contenir d’identifiants.</translation>
    </message>
    <message>
      <source>Give a whole one that begins with https://.</source>
      <translation>Indiquez une adresse complète commençant par https://.</translation>
    </message>
    <message>
      <source>It can be reached only if it is listed among the own hosts in Settings.</source>
      <translation>Il n’est joignable que s’il figure dans les Paramètres, sous Vos hôtes.</translation>
    </message>
    <message>
      <source>That is not a valid address.</source>
      <translation>Cette adresse n’est pas valide.</translation>
    </message>
  </context>
  <context>
    <name>DownloadCall</name>
    <message>
      <source>Downloads are turned off in Settings.</source>
      <translation>Les téléchargements sont désactivés dans les Paramètres.</translation>
    </message>
    <message>
      <source>Nobody can approve a download on the command line.</source>
      <translation>Personne ne peut approuver un téléchargement en ligne de commande.</translation>
    </message>
    <message>
      <source>The Restricted profile allows no downloads.</source>
      <translation>Le profil Restreint n’autorise aucun téléchargement.</translation>
    </message>
    <message>
      <source>The server is asked for the branch %1.</source>
      <translation>La branche %1 est demandée au serveur.</translation>
    </message>
    <message>
      <source>The server sees the whole address. Up to %1 is saved to the workspace as %2.</source>
      <translation>Le serveur voit l’adresse entière. Jusqu’à %1 sont enregistrés dans le dossier de travail sous le nom %2.</translation>
    </message>
    <message>
      <source>Your token for this host is sent with the request.</source>
      <translation>Votre jeton pour cet hôte est envoyé avec la requête.</translation>
    </message>
  </context>
  <context>
    <name>DownloadMessages</name>
    <message>
      <source>%1 answered with status %2.</source>
      <translation>%1 a répondu avec le statut %2.</translation>
    </message>
    <message>
      <source>%1 redirects the request again and again.</source>
      <translation>%1 redirige la requête sans cesse.</translation>
    </message>
    <message>
      <source>%1 redirects to an address that cannot be used.</source>
      <translation>%1 redirige vers une adresse inutilisable.</translation>
    </message>
    <message>
      <source>%1 sent nothing for %2, so nothing was kept.</source>
      <translation>%1 n’a rien envoyé pendant %2 ; rien n’a été conservé.</translation>
    </message>
    <message>
      <source>A download may reach only the host that was approved.</source>
      <translation>Un téléchargement ne peut joindre que l’hôte approuvé.</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was downloaded.</source>
      <translation>Annulé. Rien n’a été téléchargé.</translation>
    </message>
    <message>
      <source>Check the address, and the host's token in Settings.</source>
      <translation>Vérifiez l’adresse, ainsi que le jeton de l’hôte dans les Paramètres.</translation>
    </message>
    <message>
      <source>Check the address.</source>
      <translation>Vérifiez l’adresse.</translation>
    </message>
    <message>
      <source>Check the address. If it is private, save a token for the host in Settings.</source>
      <translation>Vérifiez l’adresse. Si elle est privée, enregistrez un jeton pour l’hôte dans les Paramètres.</translation>
    </message>
    <message>
      <source>Download an archive of the repository.</source>
      <translation>Téléchargez une archive du dépôt.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libérez de l’espace et réessayez.</translation>
    </message>
    <message>
      <source>If you trust it, list it among the own hosts in Settings.</source>
      <translation>Si vous lui faites confiance, ajoutez-le dans les Paramètres, sous Vos hôtes.</translation>
    </message>
    <message>
      <source>If your organisation issued it, add the issuer to the system's certificates, or name its file in SSL_CERT_FILE.</source>
      <translation>Si votre organisation l’a émis, ajoutez l’émetteur aux certificats du système ou indiquez son fichier dans SSL_CERT_FILE.</translation>
    </message>
    <message>
      <source>Install it, or download an archive of the repository.</source>
      <translation>Installez-le ou téléchargez une archive du dépôt.</translation>
    </message>
    <message>
      <source>Nothing can be cloned on macOS, where a sandbox cannot start git.</source>
      <translation>Rien ne peut être cloné sous macOS, où un bac à sable ne peut pas lancer git.</translation>
    </message>
    <message>
      <source>Nothing can be downloaded under reduced isolation, which is always offline.</source>
      <translation>Rien ne peut être téléchargé en isolation réduite, qui est toujours hors ligne.</translation>
    </message>
    <message>
      <source>The address redirects to another host, which needs an approval of its own: %1</source>
      <translation>L’adresse redirige vers un autre hôte, qui nécessite un accord distinct : %1</translation>
    </message>
    <message>
      <source>The answer of %1 holds your token, so nothing was kept.</source>
      <translation>La réponse de %1 contient votre jeton ; rien n’a été conservé.</translation>
    </message>
    <message>
      <source>The certificate of %1 is not trusted.</source>
      <translation>Le certificat de %1 n’est pas reconnu comme fiable.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>Le disque est plein.</translation>
    </message>
    <message>
      <source>The download failed: %1</source>
      <translation>Le téléchargement a échoué : %1</translation>
    </message>
    <message>
      <source>The download is larger than the limit of %1, so nothing was kept.</source>
      <translation>Le téléchargement dépasse la limite de %1 ; rien n’a été conservé.</translation>
    </message>
    <message>
      <source>The download was cut off, so nothing was kept.</source>
      <translation>Le téléchargement a été interrompu ; rien n’a été conservé.</translation>
    </message>
    <message>
      <source>The download was stopped after %1.</source>
      <translation>Le téléchargement a été arrêté au bout de %1.</translation>
    </message>
    <message>
      <source>The download was stopped, because it needed too much memory.</source>
      <translation>Le téléchargement a été arrêté, car il demandait trop de mémoire.</translation>
    </message>
    <message>
      <source>The repository has more than the limit of %1 files and folders, so nothing was kept.</source>
      <translation>Le dépôt dépasse la limite de %1 fichiers et dossiers ; rien n’a été conservé.</translation>
    </message>
    <message>
      <source>The repository has no branch or tag named %1.</source>
      <translation>Le dépôt n’a ni branche ni étiquette nommée %1.</translation>
    </message>
    <message>
      <source>The repository is empty, or has no default branch.</source>
      <translation>Le dépôt est vide ou n’a pas de branche par défaut.</translation>
    </message>
    <message>
      <source>There is no git repository at that address.</source>
      <translation>Il n’y a pas de dépôt git à cette adresse.</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>Réessayez plus tard.</translation>
    </message>
    <message>
      <source>git is not installed on this computer.</source>
      <translation>git n’est pas installé sur cet ordinateur.</translation>
    </message>
  </context>
  <context>
    <name>DownloadRequest</name>
    <message>
      <source>Give one of at most %1 bytes, with no folder and no dot or hyphen at its start.</source>
      <translation>Indiquez-en un d’au plus %1 octets, sans dossier, et sans point ni tiret au début.</translation>
    </message>
    <message>
      <source>That is not the name of a branch or a tag.</source>
      <translation>Ce n’est pas un nom de branche ou d’étiquette.</translation>
    </message>
    <message>
      <source>That name cannot be used in the workspace.</source>
      <translation>Ce nom ne peut pas être utilisé dans le dossier de travail.</translation>
    </message>
    <message>
      <source>The address of a repository may not have a query.</source>
      <translation>L’adresse d’un dépôt ne peut pas avoir de paramètres de requête.</translation>
    </message>
  </context>
  <context>
    <name>DownloadStaging</name>
    <message>
      <source>The download could not be put in the workspace: %1.</source>
      <translation>Impossible de placer le téléchargement dans le dossier de travail : %1.</translation>
    </message>
    <message>
      <source>The download left something other than plain files, so nothing was kept.</source>
      <translation>Le téléchargement a laissé autre chose que des fichiers ordinaires ; rien n’a été conservé.</translation>
    </message>
  </context>
  <context>
    <name>ExportCommand</name>
    <message>
      <source>--%1 applies only to a recipe.</source>
      <translation>--%1 ne s’applique qu’à une recette.</translation>
    </message>
    <message>
      <source>--%1 is missing.</source>
      <translation>Il manque --%1.</translation>
    </message>
    <message>
      <source>--brief applies only to a PDF.</source>
      <translation>--brief ne s’applique qu’à un PDF.</translation>
    </message>
    <message>
      <source>--no-code does not apply to a notebook, a script or a recipe.</source>
      <translation>--no-code ne s’applique ni à un notebook, ni à un script, ni à une recette.</translation>
    </message>
    <message>
      <source>Export the project's report in place of the conversation.</source>
      <translation>Exporter le rapport du projet au lieu de la conversation.</translation>
    </message>
    <message>
      <source>Include hidden columns, and all that is older than their hiding.</source>
      <translation>Inclure les colonnes masquées et tout ce qui précède leur masquage.</translation>
    </message>
    <message>
      <source>Leave the steps' code out.</source>
      <translation>Omettre le code des étapes.</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1. --include-hidden includes them.</source>
      <translation>Parties omises car antérieures à un masquage : %L1. --include-hidden les inclut.</translation>
    </message>
    <message>
      <source>Put only the text, charts and short tables into the PDF.</source>
      <translation>Ne mettre dans le PDF que le texte, les graphiques et les tableaux courts.</translation>
    </message>
    <message>
      <source>Put the tables into the recipe.</source>
      <translation>Mettre les tables dans la recette.</translation>
    </message>
    <message>
      <source>The file to write. Its ending picks the format: html, pdf, xlsx, ipynb, py, assay, csv or parquet.</source>
      <translation>Le fichier à écrire. Son extension choisit le format : html, pdf, xlsx, ipynb, py, assay, csv ou parquet.</translation>
    </message>
    <message>
      <source>The project whose latest conversation to export.</source>
      <translation>Le projet dont la dernière conversation est exportée.</translation>
    </message>
    <message>
      <source>There is no project in %1.</source>
      <translation>Il n’y a pas de projet dans %1.</translation>
    </message>
  </context>
  <context>
    <name>ExportWording</name>
    <message>
      <source>%1 could not be written: %2</source>
      <translation>%1 n’a pas pu être écrit : %2</translation>
    </message>
    <message>
      <source>%1 was not written, because a stored table is damaged.</source>
      <translation>%1 n’a pas été écrit, car une table stockée est endommagée.</translation>
    </message>
    <message>
      <source>An Excel sheet holds at most %1 columns.</source>
      <translation>Une feuille Excel contient au plus %1 colonnes.</translation>
    </message>
    <message>
      <source>Assay writes at most %1 sheets to a workbook.</source>
      <translation>Assay écrit au plus %1 feuilles dans un classeur.</translation>
    </message>
    <message>
      <source>Export fewer tables and charts, or fewer rows.</source>
      <translation>Exportez moins de tables et de graphiques, ou moins de lignes.</translation>
    </message>
    <message>
      <source>Export the table as CSV or Parquet.</source>
      <translation>Exportez la table en CSV ou en Parquet.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libérez de l’espace et réessayez.</translation>
    </message>
    <message>
      <source>Printed lines left out: %1.</source>
      <translation>Lignes de sortie omises : %1.</translation>
    </message>
    <message>
      <source>Rows that continue on further sheets, because one holds 1,048,575: %1.</source>
      <translation>Lignes reportées sur d’autres feuilles, car une feuille en contient 1 048 575 : %1.</translation>
    </message>
    <message>
      <source>Run its step again, or add its file again.</source>
      <translation>Relancez son étape ou ajoutez de nouveau son fichier.</translation>
    </message>
    <message>
      <source>Texts cut at Excel’s limit of 32,767 characters: %1.</source>
      <translation>Textes coupés à la limite d’Excel de 32 767 caractères : %1.</translation>
    </message>
    <message>
      <source>Texts that got an apostrophe in front, so that no spreadsheet runs them as formulas: %1.</source>
      <translation>Textes précédés d’une apostrophe, pour qu’aucun tableur ne les exécute comme formules : %1.</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being written.</source>
      <translation>Le disque s’est rempli pendant l’écriture de %1.</translation>
    </message>
    <message>
      <source>The table was not kept at full length. Rows written: %1.</source>
      <translation>La table n’a pas été conservée en entier. Lignes écrites : %1.</translation>
    </message>
    <message>
      <source>Values written as text, because Excel holds no infinity, no more than 15 digits and no date before March 1900: %1.</source>
      <translation>Valeurs écrites en texte, car Excel n’accepte ni l’infini, ni plus de 15 chiffres, ni de date avant mars 1900 : %1.</translation>
    </message>
  </context>
  <context>
    <name>ExportWords</name>
    <message>
      <source>No step shows a table, so there is none to export.</source>
      <translation>Aucune étape n’affiche de table ; il n’y en a donc pas à exporter.</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>Ouvrez-la dans la grille et exportez-la de là.</translation>
    </message>
    <message>
      <source>The ending of %1 names no format.</source>
      <translation>L’extension de %1 ne désigne aucun format.</translation>
    </message>
    <message>
      <source>The last table was not kept at full length.</source>
      <translation>La dernière table n’a pas été conservée en entier.</translation>
    </message>
    <message>
      <source>Use one of these: %1.</source>
      <translation>Utilisez l’une de celles-ci : %1.</translation>
    </message>
  </context>
  <context>
    <name>FetchProgress</name>
    <message>
      <source>Asking the package index…</source>
      <translation>Interrogation de l’index des paquets…</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>Téléchargement de %1…</translation>
    </message>
    <message>
      <source>Downloading %1… %2 so far</source>
      <translation>Téléchargement de %1… %2 pour l’instant</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>Préparation…</translation>
    </message>
    <message>
      <source>Unpacking…</source>
      <translation>Décompression…</translation>
    </message>
  </context>
  <context>
    <name>FetcherMessages</name>
    <message>
      <source>%1 could not be reached.</source>
      <translation>%1 n’a pas pu être joint.</translation>
    </message>
    <message>
      <source>%1 was not installed, because a module named %2 is already here.</source>
      <translation>%1 n’a pas été installé, car un module nommé %2 existe déjà.</translation>
    </message>
    <message>
      <source>A download did not match its checksum, so nothing was installed.</source>
      <translation>Un téléchargement ne correspondait pas à sa somme de contrôle ; rien n’a été installé.</translation>
    </message>
    <message>
      <source>An install may reach only the package index and its file host.</source>
      <translation>Une installation ne peut joindre que l’index des paquets et son serveur de fichiers.</translation>
    </message>
    <message>
      <source>Ask for a version that works with it.</source>
      <translation>Demandez une version compatible avec lui.</translation>
    </message>
    <message>
      <source>Assay installs only wheels, because other packages run code as they install.</source>
      <translation>Assay n’installe que des wheels, car les autres paquets exécutent du code en s’installant.</translation>
    </message>
    <message>
      <source>Check its spelling.</source>
      <translation>Vérifiez son orthographe.</translation>
    </message>
    <message>
      <source>Check pip's configuration, which “pip config debug” shows.</source>
      <translation>Vérifiez la configuration de pip, qu’affiche « pip config debug ».</translation>
    </message>
    <message>
      <source>Check your connection and try again.</source>
      <translation>Vérifiez votre connexion et réessayez.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libérez de l’espace et réessayez.</translation>
    </message>
    <message>
      <source>Nothing can be installed under reduced isolation, which is always offline.</source>
      <translation>Rien ne peut être installé en isolation réduite, qui est toujours hors ligne.</translation>
    </message>
    <message>
      <source>That would replace %1, which is already installed.</source>
      <translation>Cela remplacerait %1, qui est déjà installé.</translation>
    </message>
    <message>
      <source>The Python runtime lacks pip.</source>
      <translation>Il manque pip à l’environnement Python.</translation>
    </message>
    <message>
      <source>The certificate of the package index %1 is not trusted.</source>
      <translation>Le certificat de l’index des paquets %1 n’est pas fiable.</translation>
    </message>
    <message>
      <source>The certificates in %1 could not be read.</source>
      <translation>Les certificats de %1 n’ont pas pu être lus.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>Le disque est plein.</translation>
    </message>
    <message>
      <source>The install failed: %1</source>
      <translation>L’installation a échoué : %1</translation>
    </message>
    <message>
      <source>The install was stopped after an hour.</source>
      <translation>L’installation a été arrêtée au bout d’une heure.</translation>
    </message>
    <message>
      <source>The install was stopped, because it needed too much memory.</source>
      <translation>L’installation a été arrêtée, car elle demandait trop de mémoire.</translation>
    </message>
    <message>
      <source>The install was stopped, because it took more than %1 of disk.</source>
      <translation>L’installation a été arrêtée, car elle occupait plus de %1 sur le disque.</translation>
    </message>
    <message>
      <source>The package index %1 answered with error %2.</source>
      <translation>L’index des paquets %1 a répondu par l’erreur %2.</translation>
    </message>
    <message>
      <source>The package index %1 refused your login.</source>
      <translation>L’index des paquets %1 a refusé vos identifiants.</translation>
    </message>
    <message>
      <source>The package index has no package named %1.</source>
      <translation>L’index des paquets n’a aucun paquet nommé %1.</translation>
    </message>
    <message>
      <source>The package index has no wheel of %1 for this computer.</source>
      <translation>L’index des paquets n’a pas de wheel de %1 pour cet ordinateur.</translation>
    </message>
    <message>
      <source>These packages need versions that conflict with each other.</source>
      <translation>Ces paquets exigent des versions incompatibles entre elles.</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>Réessayez plus tard.</translation>
    </message>
    <message>
      <source>pip is set to use no package index.</source>
      <translation>pip est réglé pour n’utiliser aucun index de paquets.</translation>
    </message>
    <message>
      <source>pip's configuration could not be read.</source>
      <translation>La configuration de pip n’a pas pu être lue.</translation>
    </message>
    <message>
      <source>pip's package index %1 is not an http or https address.</source>
      <translation>L’index de paquets de pip, %1, n’est pas une adresse http ou https.</translation>
    </message>
  </context>
  <context>
    <name>FigureWords</name>
    <message>
      <source>Line %1</source>
      <translation>Ligne %1</translation>
    </message>
    <message>
      <source>Not computed by any step: %1</source>
      <translation>Calculé par aucune étape : %1</translation>
    </message>
    <message>
      <source>Number of columns</source>
      <translation>Nombre de colonnes</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Nombre de lignes</translation>
    </message>
    <message>
      <source>Row %1</source>
      <translation>Ligne %1</translation>
    </message>
    <message>
      <source>Row warning</source>
      <translation>Avertissement sur les lignes</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>Étape %1</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>Étape %1 : %2</translation>
    </message>
  </context>
  <context>
    <name>FileContent</name>
    <message>
      <source>%1 × %2 pixels</source>
      <translation>%1 × %2 pixels</translation>
    </message>
    <message>
      <source>Assay follows no link in a workspace.</source>
      <translation>Assay ne suit aucun lien dans un dossier de travail.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Dossier</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Lien</translation>
    </message>
    <message>
      <source>No preview</source>
      <translation>Aucun aperçu</translation>
    </message>
    <message>
      <source>The first %1 are shown.</source>
      <translation>Les premiers %1 sont affichés.</translation>
    </message>
    <message>
      <source>There is no preview of this kind of file. Save a copy to open it.</source>
      <translation>Il n’y a pas d’aperçu pour ce type de fichier. Enregistrez une copie pour l’ouvrir.</translation>
    </message>
    <message>
      <source>This file is empty</source>
      <translation>Ce fichier est vide</translation>
    </message>
    <message>
      <source>This is not a regular file, or its name is not valid text.</source>
      <translation>Ce n’est pas un fichier ordinaire, ou son nom n’est pas un texte valide.</translation>
    </message>
    <message>
      <source>This picture is damaged, or is over the limit of %1 or %2 million pixels.</source>
      <translation>Cette image est endommagée, ou dépasse la limite de %1 ou de %2 millions de pixels.</translation>
    </message>
  </context>
  <context>
    <name>FileItem</name>
    <message>
      <source>Link</source>
      <translation>Lien</translation>
    </message>
    <message>
      <source>No files</source>
      <translation>Aucun fichier</translation>
    </message>
    <message>
      <source>Only %1 entries are listed.</source>
      <translation>Seules %1 entrées sont listées.</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Trash, which code can read</source>
      <translation>Corbeille, lisible par le code</translation>
    </message>
  </context>
  <context>
    <name>FileTypes</name>
    <message>
      <source>Compressed files</source>
      <translation>Fichiers compressés</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>Fichiers JSON</translation>
    </message>
    <message>
      <source>Parquet and Arrow files</source>
      <translation>Fichiers Parquet et Arrow</translation>
    </message>
    <message>
      <source>SQLite databases</source>
      <translation>Bases de données SQLite</translation>
    </message>
    <message>
      <source>Text tables</source>
      <translation>Tables au format texte</translation>
    </message>
    <message>
      <source>Workbooks</source>
      <translation>Classeurs</translation>
    </message>
  </context>
  <context>
    <name>Files</name>
    <message>
      <source>%1 could not be moved to the trash, so nothing was deleted.</source>
      <translation>Impossible de mettre %1 à la corbeille : rien n’a été supprimé.</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>Impossible d’écrire %1 : %2.</translation>
    </message>
    <message>
      <source>Check that its disk has a trash that you may write to, and free space.</source>
      <translation>Vérifiez que le disque dispose d’espace libre et d’une corbeille accessible en écriture.</translation>
    </message>
  </context>
  <context>
    <name>Fingerprint</name>
    <message>
      <source>%1 could not be copied to the project: %2.</source>
      <translation>Impossible de copier %1 dans le projet : %2.</translation>
    </message>
  </context>
  <context>
    <name>FitWords</name>
    <message>
      <source>%1 lacks the column “%2”.</source>
      <translation>Il manque la colonne « %2 » dans %1.</translation>
    </message>
    <message>
      <source>In %1, the column “%2” has the type %3 and not %4.</source>
      <translation>Dans %1, la colonne « %2 » est de type %3 et non %4.</translation>
    </message>
    <message>
      <source>The file for %1 has no column “%2”.</source>
      <translation>Le fichier de %1 n’a pas de colonne « %2 ».</translation>
    </message>
    <message>
      <source>The recipe expects no column “%1” in %2.</source>
      <translation>La recette n’attend pas de colonne « %1 » dans %2.</translation>
    </message>
    <message>
      <source>“%1” cannot stand for two columns.</source>
      <translation>« %1 » ne peut pas remplacer deux colonnes.</translation>
    </message>
  </context>
  <context>
    <name>FormatWording</name>
    <message>
      <source>%1 gave different values each time it was read.</source>
      <translation>%1 a donné des valeurs différentes à chaque lecture.</translation>
    </message>
    <message>
      <source>%1 has more than %2 layers of packing.</source>
      <translation>%1 comporte plus de %2 niveaux de compression imbriqués.</translation>
    </message>
    <message>
      <source>%1 has no sheet, table or file named “%2”.</source>
      <translation>%1 ne contient ni feuille, ni table, ni fichier du nom de « %2 ».</translation>
    </message>
    <message>
      <source>%1 holds %2 files; the limit is %3.</source>
      <translation>%1 contient %2 fichiers ; la limite est de %3.</translation>
    </message>
    <message>
      <source>%1 holds more than %2 of JSON that is not a list of records.</source>
      <translation>%1 contient plus de %2 de JSON qui n’est pas une liste d’enregistrements.</translation>
    </message>
    <message>
      <source>%1 holds no table.</source>
      <translation>%1 ne contient aucune table.</translation>
    </message>
    <message>
      <source>%1 is damaged or incomplete (%2: %3).</source>
      <translation>%1 est endommagé ou incomplet (%2 : %3).</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 est au format %2, qu’Assay ne lit pas.</translation>
    </message>
    <message>
      <source>%1 is protected by a password.</source>
      <translation>%1 est protégé par un mot de passe.</translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2, the limit for a file of its size.</source>
      <translation>Une fois décompressé, %1 dépasse %2, la limite pour un fichier de cette taille.</translation>
    </message>
    <message>
      <source>A sheet of %1 spans more than the limit of %2 cells.</source>
      <translation>Une feuille de %1 dépasse la limite de %2 cellules.</translation>
    </message>
    <message>
      <source>A view in %1 gave no rows for %2 seconds.</source>
      <translation>Une vue de %1 n’a renvoyé aucune ligne pendant %2 secondes.</translation>
    </message>
    <message>
      <source>A view in %1 has more than the limit of %2 rows.</source>
      <translation>Une vue de %1 dépasse la limite de %2 lignes.</translation>
    </message>
    <message>
      <source>Any cells with an error such as #N/A were read as missing.</source>
      <translation>Les éventuelles cellules contenant une erreur telle que #N/A ont été lues comme valeurs manquantes.</translation>
    </message>
    <message>
      <source>Binary values in %1 are written as hexadecimal text.</source>
      <translation>Les valeurs binaires de %1 sont écrites en texte hexadécimal.</translation>
    </message>
    <message>
      <source>Cells with an error such as %1 were read as missing: %2 in all.</source>
      <translation>Les cellules contenant une erreur telle que %1 ont été lues comme valeurs manquantes : %2 au total.</translation>
    </message>
    <message>
      <source>Choose its encoding in the import options, or save it as UTF-8.</source>
      <translation>Choisissez son encodage dans les options d’importation ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
      <source>Copy, download or export it again.</source>
      <translation>Copiez-le, téléchargez-le ou exportez-le de nouveau.</translation>
    </message>
    <message>
      <source>Delete any stray cells far from the table, or save it as CSV.</source>
      <translation>Supprimez les cellules isolées loin de la table ou enregistrez-la en CSV.</translation>
    </message>
    <message>
      <source>Export it as JSON Lines, or as an array with one object for each row.</source>
      <translation>Exportez-le en JSON Lines, ou sous forme de tableau avec un objet par ligne.</translation>
    </message>
    <message>
      <source>Files that hold no table were left out: %1.</source>
      <translation>Les fichiers sans table ont été omis : %1.</translation>
    </message>
    <message>
      <source>Files with different columns were left out: %1.</source>
      <translation>Les fichiers ayant d’autres colonnes ont été omis : %1.</translation>
    </message>
    <message>
      <source>Formulas without a saved result were read as missing: %1 in all. To calculate them, open the workbook and save it.</source>
      <translation>Les formules sans résultat enregistré ont été lues comme valeurs manquantes : %1 au total. Pour les calculer, ouvrez le classeur et enregistrez-le.</translation>
    </message>
    <message>
      <source>Further notices on single files are not shown: %1.</source>
      <translation>Autres remarques non affichées sur des fichiers particuliers : %1.</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>Indiquez un nom tel que utf-8, utf-16-le, windows-1251 ou shift_jis.</translation>
    </message>
    <message>
      <source>It holds %1.</source>
      <translation>Il contient %1.</translation>
    </message>
    <message>
      <source>Labels in merged cells were repeated in each of their rows.</source>
      <translation>Les libellés des cellules fusionnées ont été répétés sur chacune de leurs lignes.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>La ligne %1 de %2 n’est pas du texte %3 valide.</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid JSON.</source>
      <translation>La ligne %1 de %2 n’est pas du JSON valide.</translation>
    </message>
    <message>
      <source>Lines that are not complete JSON records were set aside: %1 in all, starting with line %2.</source>
      <translation>Les lignes qui ne sont pas des enregistrements JSON complets ont été écartées : %1 au total, à partir de la ligne %2.</translation>
    </message>
    <message>
      <source>NaN in %1 was read as missing.</source>
      <translation>NaN a été lu comme valeur manquante dans %1.</translation>
    </message>
    <message>
      <source>Numbers stored as text in %1 were read as numbers.</source>
      <translation>Les nombres stockés sous forme de texte dans %1 ont été lus comme des nombres.</translation>
    </message>
    <message>
      <source>Save a copy without the password and add that.</source>
      <translation>Enregistrez une copie sans mot de passe et ajoutez-la.</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>Enregistrez la table en CSV et ajoutez ce fichier.</translation>
    </message>
    <message>
      <source>Some objects repeat %1. Each further value has a numbered column of its own.</source>
      <translation>Certains objets répètent %1. Chaque valeur supplémentaire a sa propre colonne numérotée.</translation>
    </message>
    <message>
      <source>The JSON in %1 breaks off at line %2.</source>
      <translation>Le JSON de %1 s’interrompt à la ligne %2.</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in row %3.</source>
      <translation>La colonne « %1 » a été conservée comme texte à cause de « %2 » à la ligne %3.</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>Le fichier n’est pas en UTF-8 : il a été lu en %1. Vérifiez que les lettres s’affichent correctement.</translation>
    </message>
    <message>
      <source>The file mixes UTF-8 with another encoding, first in line %1. Those cells were read as %2. Check that their letters look right.</source>
      <translation>Le fichier mêle l’UTF-8 à un autre encodage, pour la première fois à la ligne %1. Ces cellules ont été lues en %2. Vérifiez que leurs lettres s’affichent correctement.</translation>
    </message>
    <message>
      <source>The files differ in their columns: the rows from %1 have no values for %2.</source>
      <translation>Les colonnes diffèrent selon les fichiers : les lignes de %1 n’ont pas de valeurs pour %2.</translation>
    </message>
    <message>
      <source>The files disagree on the type of %1, so all values are text.</source>
      <translation>Le type de %1 diffère selon les fichiers ; toutes les valeurs sont donc du texte.</translation>
    </message>
    <message>
      <source>The first is %1.</source>
      <translation>La première est %1.</translation>
    </message>
    <message>
      <source>The option “%1” does not apply to %2.</source>
      <translation>L’option « %1 » ne s’applique pas à %2.</translation>
    </message>
    <message>
      <source>The options are: %1.</source>
      <translation>Les options sont : %1.</translation>
    </message>
    <message>
      <source>The rows were taken from “%1”, leaving out %2.</source>
      <translation>Les lignes ont été tirées de « %1 », en omettant %2.</translation>
    </message>
    <message>
      <source>The sheet “%1” of %2 is empty.</source>
      <translation>La feuille « %1 » de %2 est vide.</translation>
    </message>
    <message>
      <source>The sheets of %1 take more than the limit of %2.</source>
      <translation>Les feuilles de %1 dépassent la limite de %2.</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>Décompressez l’archive et ajoutez les fichiers qu’elle contient.</translation>
    </message>
    <message>
      <source>Wait until it has been written, or add a copy.</source>
      <translation>Attendez la fin de son écriture ou ajoutez une copie.</translation>
    </message>
    <message>
      <source>“%1” in row %2 of %3 does not fit the type chosen for the column “%4”.</source>
      <translation>« %1 », à la ligne %2 de %3, ne correspond pas au type choisi pour la colonne « %4 ».</translation>
    </message>
    <message>
      <source>“%1” is not a known encoding.</source>
      <translation>« %1 » n’est pas un encodage connu.</translation>
    </message>
    <message>
      <source>“%1” is not an import option.</source>
      <translation>« %1 » n’est pas une option d’importation.</translation>
    </message>
    <message>
      <source>“%1” was read. The file also holds %2.</source>
      <translation>Assay a lu « %1 ». Le fichier contient aussi %2.</translation>
    </message>
  </context>
  <context>
    <name>Gate</name>
    <message>
      <source>The price of %1 is unknown, so your spending cap cannot be kept. Choose another model, or remove the cap.</source>
      <translation>Le prix de %1 est inconnu : votre plafond de dépenses ne peut pas être respecté. Choisissez un autre modèle ou supprimez le plafond.</translation>
    </message>
    <message>
      <source>This conversation has cost %1, which reaches your spending cap. Raise the cap to go on.</source>
      <translation>Cette conversation a coûté %1 et atteint votre plafond de dépenses. Relevez le plafond pour continuer.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A desktop data analyst. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
      <translation>Un analyste de données sur votre ordinateur. C’est un logiciel libre sous licence publique générale GNU, version 3, fourni sans garantie.</translation>
    </message>
    <message>
      <source>About Assay</source>
      <translation>À propos d’Assay</translation>
    </message>
    <message>
      <source>Assay %1</source>
      <translation>Assay %1</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Complete a table or column name</source>
      <translation>Compléter un nom de table ou de colonne</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Raccourcis clavier</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licence</translation>
    </message>
    <message>
      <source>New line</source>
      <translation>Nouvelle ligne</translation>
    </message>
    <message>
      <source>Other licences</source>
      <translation>Autres licences</translation>
    </message>
    <message>
      <source>Run an edited step</source>
      <translation>Exécuter une étape modifiée</translation>
    </message>
    <message>
      <source>Send or run</source>
      <translation>Envoyer ou exécuter</translation>
    </message>
    <message>
      <source>Stop, or leave an editor</source>
      <translation>Arrêter ou quitter un éditeur</translation>
    </message>
    <message>
      <source>This copy was built from source. Its libraries' licences are with your system's packages, and those of the Python packages are in build/runtime.</source>
      <translation>Cet exemplaire a été compilé depuis les sources. Les licences de ses bibliothèques accompagnent les paquets de votre système ; celles des paquets Python sont dans build/runtime.</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versions</translation>
    </message>
    <message>
      <source>Versions and licences</source>
      <translation>Versions et licences</translation>
    </message>
    <message>
      <source>While writing</source>
      <translation>Pendant la saisie</translation>
    </message>
  </context>
  <context>
    <name>HtmlWriter</name>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 est retracé jusqu’à un résultat</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Code of %1</source>
      <translation>Code de %1</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Chiffre</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Entrée : %1</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Méthode</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>Non calculé</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Emplacement</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Rows shown: %L1 of %L2. Columns shown: %L3 of %L4.</source>
      <translation>Lignes affichées : %L1 sur %L2. Colonnes affichées : %L3 sur %L4.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Étape</translation>
    </message>
    <message>
      <source>Traced figures</source>
      <translation>Chiffres retracés</translation>
    </message>
  </context>
  <context>
    <name>ImportCommand</name>
    <message numerus="yes">
      <source>%1: %2, %Ln column(s)</source>
      <translation>
        <numerusform>%1 : %2, %Ln colonne</numerusform>
        <numerusform>%1 : %2, %Ln colonnes</numerusform>
      </translation>
    </message>
    <message>
      <source>--rows takes a whole number from 0 to %1.</source>
      <translation>--rows attend un nombre entier de 0 à %1.</translation>
    </message>
    <message>
      <source>Notice: %1</source>
      <translation>Remarque : %1</translation>
    </message>
    <message>
      <source>Override a guess. Repeatable. The keys: %1.</source>
      <translation>Remplacer une valeur détectée. Répétable. Les clés : %1.</translation>
    </message>
    <message>
      <source>Set aside: %1</source>
      <translation>Écarté : %1</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>Afficher les N premières lignes (par défaut : 20).</translation>
    </message>
    <message>
      <source>The file to read. A folder, or several files, become one table.</source>
      <translation>Le fichier à lire. Un dossier, ou plusieurs fichiers, forment une seule table.</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message numerus="yes">
      <source>%1 and %n more: %2</source>
      <translation>
        <numerusform>%1 et %n autre : %2</numerusform>
        <numerusform>%1 et %n autres : %2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>Impossible de lire %1 : %2</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 contient des données binaires, pas du texte.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 est vide.</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message>
      <source>Ask for fewer rows.</source>
      <translation>Demandez moins de lignes.</translation>
    </message>
    <message>
      <source>At most %1 cells can be shown at once.</source>
      <translation>Il est possible d’afficher au plus %1 cellules à la fois.</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>Libérez de l’espace et réessayez.</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>Retirez-la et ajoutez de nouveau son fichier.</translation>
    </message>
    <message>
      <source>Save the table as CSV in UTF-8 and add that.</source>
      <translation>Enregistrez la table en CSV (UTF-8) et ajoutez ce fichier.</translation>
    </message>
    <message>
      <source>Storing %1 needs about %2, but the disk has only %3 free.</source>
      <translation>L’enregistrement de %1 nécessite environ %2, mais il ne reste que %3 sur le disque.</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being stored.</source>
      <translation>Le disque s’est rempli pendant l’enregistrement de %1.</translation>
    </message>
    <message>
      <source>The reader noted “%1”.</source>
      <translation>La lecture a signalé « %1 ».</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>La table enregistrée %1 est endommagée.</translation>
    </message>
  </context>
  <context>
    <name>ImportWords</name>
    <message>
      <source>After a backslash</source>
      <translation>Après une barre oblique inverse</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>Arabe</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>Europe centrale</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>Chinois</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>Virgule</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>Cyrillique</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Jour en premier</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>Doublés</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>Grec</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>Hébreu</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>Japonais</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>Coréen</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mois en premier</translation>
    </message>
    <message>
      <source>No quotes</source>
      <translation>Aucun guillemet</translation>
    </message>
    <message>
      <source>No separator</source>
      <translation>Aucun séparateur</translation>
    </message>
    <message>
      <source>Only empty cells</source>
      <translation>Cellules vides uniquement</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>Point-virgule</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the character</comment>
      <translation>Espace</translation>
    </message>
    <message>
      <source>Tab</source>
      <comment>the character</comment>
      <translation>Tabulation</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>Turc</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>Barre verticale</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>Occidental</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>Année en premier</translation>
    </message>
    <message>
      <source>boolean</source>
      <translation>oui/non</translation>
    </message>
    <message>
      <source>date</source>
      <translation>date</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>date et heure</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>décimal</translation>
    </message>
    <message>
      <source>exact decimal</source>
      <translation>décimal exact</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>entier</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texte</translation>
    </message>
    <message>
      <source>time</source>
      <translation>heure</translation>
    </message>
  </context>
  <context>
    <name>Install</name>
    <message>
      <source>Installed: %1.</source>
      <translation>Installé : %1.</translation>
    </message>
    <message>
      <source>Not installed: %1. %2</source>
      <translation>Non installé : %1. %2</translation>
    </message>
    <message>
      <source>You declined to install %1.</source>
      <translation>Vous avez refusé d’installer %1.</translation>
    </message>
  </context>
  <context>
    <name>InstallOption</name>
    <message>
      <source>Install this package in the project first. Repeatable.</source>
      <translation>Installer d’abord ce paquet dans le projet. Répétable.</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>%1 is not installed where the sandbox runs.</source>
      <translation>%1 n’est pas installé là où s’exécute le bac à sable.</translation>
    </message>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>Une étape ne peut pas demander de saisie. Écrivez la valeur dans le code.</translation>
    </message>
    <message>
      <source>A step cannot install packages. Add them in Settings, under Packages.</source>
      <translation>Une étape ne peut pas installer de paquets. Ajoutez-les dans les Paramètres, sous Paquets.</translation>
    </message>
    <message>
      <source>Code has no access to the persistent workspace here.</source>
      <translation>Ici, le code n’a pas accès au dossier de travail permanent.</translation>
    </message>
    <message>
      <source>Commands, Node.js and git need child processes.</source>
      <translation>Les commandes, Node.js et git ont besoin de sous-processus.</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>Vouliez-vous dire « %1 » ?</translation>
    </message>
    <message>
      <source>Lines that start with ! or % work only in notebooks. Remove the line.</source>
      <translation>Les lignes commençant par ! ou % ne fonctionnent que dans les notebooks. Supprimez la ligne.</translation>
    </message>
    <message>
      <source>Loading all of “%1” needs about %2, and there is room for %3. Load fewer columns, or filter or summarise with SQL first.</source>
      <translation>Charger « %1 » en entier nécessite environ %2, pour %3 de disponible. Chargez moins de colonnes, ou filtrez ou agrégez d’abord en SQL.</translation>
    </message>
    <message>
      <source>The commit was refused, because it could not be checked for secrets.</source>
      <translation>Le commit a été refusé, car la recherche de secrets n’a pas pu être effectuée.</translation>
    </message>
    <message>
      <source>The commit was refused, because line %1 of “%2” holds %3.</source>
      <translation>Le commit a été refusé, car la ligne %1 de « %2 » contient %3.</translation>
    </message>
    <message>
      <source>The commit was refused, because more than %1 of changes cannot be checked for secrets.</source>
      <translation>Le commit a été refusé, car la recherche de secrets est impossible au-delà de %1 de modifications.</translation>
    </message>
    <message>
      <source>The encoding of “%1” cannot hold the new text.</source>
      <translation>L’encodage de « %1 » ne peut pas représenter le nouveau texte.</translation>
    </message>
    <message>
      <source>The name “%1” is reserved for Assay's own files.</source>
      <translation>Le nom « %1 » est réservé aux fichiers d’Assay.</translation>
    </message>
    <message>
      <source>The persistent workspace is read-only to code.</source>
      <translation>Le dossier de travail permanent est en lecture seule pour le code.</translation>
    </message>
    <message>
      <source>The query needs too much memory. Filter first, or work in parts.</source>
      <translation>La requête demande trop de mémoire. Filtrez d’abord ou procédez par parties.</translation>
    </message>
    <message>
      <source>The query's result is too large. Summarise, filter or select fewer columns.</source>
      <translation>Le résultat de la requête est trop volumineux. Agrégez, filtrez ou sélectionnez moins de colonnes.</translation>
    </message>
    <message>
      <source>The stored table “%1” is damaged. Remove it and add its file again.</source>
      <translation>La table enregistrée « %1 » est endommagée. Retirez-la et ajoutez de nouveau son fichier.</translation>
    </message>
    <message>
      <source>The system refused the operation (%1).</source>
      <translation>Le système a refusé l’opération (%1).</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La table « %1 » n’a pas de colonne « %2 ».</translation>
    </message>
    <message>
      <source>The text to replace is not in “%1”.</source>
      <translation>Le texte à remplacer ne figure pas dans « %1 ».</translation>
    </message>
    <message>
      <source>The text to replace occurs more than once in “%1”.</source>
      <translation>Le texte à remplacer figure plusieurs fois dans « %1 ».</translation>
    </message>
    <message>
      <source>The tool's input “%1” is missing or not valid.</source>
      <translation>L’entrée « %1 » de l’outil est absente ou non valide.</translation>
    </message>
    <message>
      <source>The variable “%1” no longer holds a table.</source>
      <translation>La variable « %1 » ne contient plus de table.</translation>
    </message>
    <message>
      <source>There is no file or folder “%1”.</source>
      <translation>Il n’y a pas de fichier ni de dossier « %1 ».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Aucune table ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>This step tried to reach the network, and the sandbox blocked it. Only the Custom profile can allow a domain.</source>
      <translation>Cette étape a tenté d’accéder au réseau et le bac à sable l’a bloquée. Seul le profil Personnalisé peut autoriser un domaine.</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() a arrêté l’étape avant la fin.</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() attend la requête sous forme de texte, entre guillemets.</translation>
    </message>
    <message>
      <source>“%1” is a link, and the file tools do not follow links.</source>
      <translation>« %1 » est un lien, et les outils de fichiers ne suivent pas les liens.</translation>
    </message>
    <message>
      <source>“%1” is not a folder.</source>
      <translation>« %1 » n’est pas un dossier.</translation>
    </message>
    <message>
      <source>“%1” is not a regular file.</source>
      <translation>« %1 » n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
      <source>“%1” is not a text file.</source>
      <translation>« %1 » n’est pas un fichier texte.</translation>
    </message>
    <message>
      <source>“%1” is outside the workspace.</source>
      <translation>« %1 » est hors du dossier de travail.</translation>
    </message>
    <message>
      <source>“%1” is too large to edit. The limit is %2.</source>
      <translation>« %1 » est trop volumineux pour être modifié. La limite est de %2.</translation>
    </message>
    <message>
      <source>“%1” was refused, because it could skip the check for secrets.</source>
      <translation>« %1 » a été refusé, car cela pourrait contourner la recherche de secrets.</translation>
    </message>
  </context>
  <context>
    <name>KeyFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>Impossible de lire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>Impossible d’écrire %1 : %2.</translation>
    </message>
    <message>
      <source>Enter the key anew.</source>
      <translation>Saisissez de nouveau la clé.</translation>
    </message>
    <message>
      <source>The key file is damaged.</source>
      <translation>Le fichier de clé est endommagé.</translation>
    </message>
    <message>
      <source>The key file was written by a newer version of Assay.</source>
      <translation>Le fichier de clé provient d’une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>The passphrase is wrong, or the key file was altered.</source>
      <translation>La phrase secrète est incorrecte, ou le fichier de clé a été altéré.</translation>
    </message>
    <message>
      <source>Try again, or enter the key anew.</source>
      <translation>Réessayez ou saisissez de nouveau la clé.</translation>
    </message>
    <message>
      <source>Update Assay, or enter the key anew.</source>
      <translation>Mettez Assay à jour ou saisissez de nouveau la clé.</translation>
    </message>
  </context>
  <context>
    <name>McpCommand</name>
    <message>
      <source>%1 may hold only printable ASCII characters, and no space.</source>
      <translation>%1 ne peut contenir que des caractères ASCII imprimables, sans espace.</translation>
    </message>
    <message>
      <source>--%1 needs --http.</source>
      <translation>--%1 nécessite --http.</translation>
    </message>
    <message>
      <source>--%1 takes a whole number from %2 to %3.</source>
      <translation>--%1 attend un nombre entier de %2 à %3.</translation>
    </message>
    <message>
      <source>Bearer token: %1</source>
      <translation>Jeton porteur : %1</translation>
    </message>
    <message>
      <source>Serve /mcp and /health on this port of 127.0.0.1, or with 0 on any free one. The bearer token is %1, or else is made and printed.</source>
      <translation>Servir /mcp et /health sur ce port de 127.0.0.1, ou avec 0 sur un port libre. Le jeton porteur est %1 ; à défaut, il est créé et affiché.</translation>
    </message>
    <message>
      <source>Serving MCP at %1</source>
      <translation>MCP est servi à l’adresse %1</translation>
    </message>
    <message>
      <source>With --http: close a sandbox that is unused for this many seconds (default: 1800).</source>
      <translation>Avec --http : fermer un bac à sable inutilisé pendant ce nombre de secondes (par défaut : 1800).</translation>
    </message>
    <message>
      <source>With --http: the most requests in a minute (default: 600).</source>
      <translation>Avec --http : le nombre maximal de requêtes par minute (par défaut : 600).</translation>
    </message>
    <message>
      <source>With --http: the most sandboxes that run at once (default: 8).</source>
      <translation>Avec --http : le nombre maximal de bacs à sable simultanés (par défaut : 8).</translation>
    </message>
  </context>
  <context>
    <name>MessageArguments</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n autre</numerusform>
        <numerusform>%n autres</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>« %1 »</translation>
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message>
      <source>A %1 event came out of order.</source>
      <translation>Un événement %1 est arrivé dans le désordre.</translation>
    </message>
    <message>
      <source>A %1 event is not valid JSON.</source>
      <translation>Un événement %1 n’est pas du JSON valide.</translation>
    </message>
    <message>
      <source>A %1 event names a block that has not begun.</source>
      <translation>Un événement %1 désigne un bloc qui n’a pas commencé.</translation>
    </message>
    <message>
      <source>A block has no type, or no index of its own.</source>
      <translation>Un bloc n’a pas de type ou pas d’index propre.</translation>
    </message>
    <message numerus="yes">
      <source>The reply has more than %n block(s).</source>
      <translation>
        <numerusform>La réponse compte plus de %n bloc.</numerusform>
        <numerusform>La réponse compte plus de %n blocs.</numerusform>
      </translation>
    </message>
    <message>
      <source>The reply is larger than %1.</source>
      <translation>La réponse dépasse %1.</translation>
    </message>
  </context>
  <context>
    <name>MethodWords</name>
    <message>
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <source>Hidden columns left out</source>
      <translation>Colonnes masquées omises</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Entrée : %1</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>Lignes écartées</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>Créé le</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Options chosen</source>
      <translation>Options choisies</translation>
    </message>
    <message>
      <source>Options detected</source>
      <translation>Options détectées</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Texte collé</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <source>Saved from another table</source>
      <translation>Enregistrée depuis une autre table</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>Logiciels</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>Versions</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Avertissements</translation>
    </message>
  </context>
  <context>
    <name>Overlay</name>
    <message>
      <source>%1 cannot be removed, because %2 needs it.</source>
      <translation>%1 ne peut pas être retiré, car %2 en a besoin.</translation>
    </message>
    <message>
      <source>%1 is a link, so its packages are not used.</source>
      <translation>%1 est un lien ; ses paquets ne sont donc pas utilisés.</translation>
    </message>
    <message>
      <source>%1 is not installed in this project.</source>
      <translation>%1 n’est pas installé dans ce projet.</translation>
    </message>
    <message>
      <source>A later version of Assay installed this project's packages.</source>
      <translation>Une version plus récente d’Assay a installé les paquets de ce projet.</translation>
    </message>
    <message>
      <source>Delete that folder, reopen the project and install them again.</source>
      <translation>Supprimez ce dossier, rouvrez le projet et réinstallez-les.</translation>
    </message>
    <message>
      <source>Remove the link.</source>
      <translation>Supprimez le lien.</translation>
    </message>
    <message>
      <source>The downloaded packages could not be moved to %1.</source>
      <translation>Les paquets téléchargés n’ont pas pu être déplacés vers %1.</translation>
    </message>
    <message>
      <source>The list of packages in %1 is damaged.</source>
      <translation>La liste des paquets de %1 est endommagée.</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Mettez Assay à jour.</translation>
    </message>
  </context>
  <context>
    <name>PackageName</name>
    <message>
      <source>At most %1 packages can be asked for at once.</source>
      <translation>Au plus %1 paquets peuvent être demandés à la fois.</translation>
    </message>
    <message>
      <source>Name a package to install.</source>
      <translation>Indiquez un paquet à installer.</translation>
    </message>
    <message>
      <source>Write a name such as polars, or polars==1.9.0 for one version.</source>
      <translation>Écrivez un nom comme polars, ou polars==1.9.0 pour une version précise.</translation>
    </message>
    <message>
      <source>“%1” is not a package name.</source>
      <translation>« %1 » n’est pas un nom de paquet.</translation>
    </message>
  </context>
  <context>
    <name>PartList</name>
    <message>
      <source>Choose files…</source>
      <translation>Choisir des fichiers…</translation>
    </message>
    <message>
      <source>Choose sheets…</source>
      <translation>Choisir des feuilles…</translation>
    </message>
    <message>
      <source>Choose tables…</source>
      <translation>Choisir des tables…</translation>
    </message>
    <message>
      <source>Each one you tick becomes a table. Clearing a tick removes that table from the project.</source>
      <translation>Chaque élément coché devient une table. Le décocher retire cette table du projet.</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>Tout cocher</translation>
    </message>
    <message>
      <source>What the file holds</source>
      <translation>Contenu du fichier</translation>
    </message>
  </context>
  <context>
    <name>PassphraseWords</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>Impossible de lire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 holds no passphrase.</source>
      <translation>%1 ne contient pas de phrase secrète.</translation>
    </message>
    <message>
      <source>The recipe's passphrase is the first line of this file.</source>
      <translation>La phrase secrète de la recette est la première ligne de ce fichier.</translation>
    </message>
  </context>
  <context>
    <name>Paths</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>Impossible d’écrire %1 : %2.</translation>
    </message>
    <message>
      <source>The folder %1 could not be made: %2.</source>
      <translation>Impossible de créer le dossier %1 : %2.</translation>
    </message>
  </context>
  <context>
    <name>PersistentWorkspace</name>
    <message>
      <source>%1 overlaps the project's own folder.</source>
      <translation>%1 chevauche le dossier du projet.</translation>
    </message>
    <message>
      <source>%1 was chosen on another computer or account, so code runs without it. To use it, choose it again.</source>
      <translation>%1 a été choisi sur un autre ordinateur ou un autre compte, le code s’exécute donc sans ce dossier. Pour l’utiliser, choisissez-le à nouveau.</translation>
    </message>
    <message>
      <source>The folder %1 does not exist.</source>
      <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
      <source>The persistent workspace cannot change while a conversation is at work.</source>
      <translation>Le dossier de travail permanent ne peut pas changer tant qu’une conversation travaille.</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Patientez ou arrêtez-le, puis réessayez.</translation>
    </message>
  </context>
  <context>
    <name>PinBoard</name>
    <message>
      <source>A report holds at most %1 parts.</source>
      <translation>Un rapport contient au plus %1 parties.</translation>
    </message>
    <message>
      <source>A text in a report can have at most %L1 characters.</source>
      <translation>Un texte du rapport peut avoir au plus %L1 caractères.</translation>
    </message>
    <message>
      <source>A title can have at most %1 characters.</source>
      <translation>Un titre peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
      <source>Remove one first.</source>
      <translation>Retirez-en d’abord une.</translation>
    </message>
    <message>
      <source>That is no longer in the report.</source>
      <translation>Cela n’est plus dans le rapport.</translation>
    </message>
    <message>
      <source>This project's report was made by a later version of Assay.</source>
      <translation>Le rapport de ce projet a été créé par une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>Update Assay to use it.</source>
      <translation>Mettez Assay à jour pour l’utiliser.</translation>
    </message>
  </context>
  <context>
    <name>PrivacyHint</name>
    <message>
      <source>account numbers</source>
      <translation>des numéros de compte</translation>
    </message>
    <message>
      <source>card numbers</source>
      <translation>des numéros de carte</translation>
    </message>
    <message>
      <source>e-mail addresses</source>
      <translation>des adresses e-mail</translation>
    </message>
    <message>
      <source>passwords or keys</source>
      <translation>des mots de passe ou des clés</translation>
    </message>
    <message>
      <source>phone numbers</source>
      <translation>des numéros de téléphone</translation>
    </message>
  </context>
  <context>
    <name>PrivacyOptions</name>
    <message>
      <source>%1 is not mounted, because columns are hidden. --allow-folders mounts it.</source>
      <translation>%1 n’est pas monté, car des colonnes sont masquées. --allow-folders le monte.</translation>
    </message>
    <message>
      <source>%1 is not mounted, because it overlaps a project with hidden columns.</source>
      <translation>%1 n’est pas monté, car il recoupe un projet dont des colonnes sont masquées.</translation>
    </message>
    <message>
      <source>%1 looks like %2. --hide keeps a column from Claude.</source>
      <translation>%1 semble contenir %2. --hide masque une colonne à Claude.</translation>
    </message>
    <message>
      <source>--%1 takes TABLE.COLUMN, not “%2”.</source>
      <translation>--%1 attend TABLE.COLUMN, et non « %2 ».</translation>
    </message>
    <message>
      <source>Give either --schema-only or --no-schema-only.</source>
      <translation>Indiquez soit --schema-only, soit --no-schema-only.</translation>
    </message>
    <message>
      <source>Its columns are: %1.</source>
      <translation>Ses colonnes sont : %1.</translation>
    </message>
    <message>
      <source>Keep this column from Claude and from code. Repeatable.</source>
      <translation>Masquer cette colonne à Claude et au code. Répétable.</translation>
    </message>
    <message>
      <source>Mount the persistent workspace and the Custom profile's folders although columns are hidden.</source>
      <translation>Monter le dossier de travail permanent et les dossiers du profil Personnalisé même si des colonnes sont masquées.</translation>
    </message>
    <message>
      <source>Send only names and types, and of each step whether it worked.</source>
      <translation>N’envoyer que les noms et les types et, pour chaque étape, si elle a réussi.</translation>
    </message>
    <message>
      <source>Show a hidden column again. Repeatable.</source>
      <translation>Montrer de nouveau une colonne masquée. Répétable.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La table « %1 » n’a pas de colonne « %2 ».</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>Les tables sont : %1.</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Aucune table ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>Turn the project's schema-only mode off.</source>
      <translation>Désactiver le mode schéma seul du projet.</translation>
    </message>
    <message>
      <source>Your question seems to hold %1, and is sent as it is.</source>
      <translation>Votre question semble contenir %1 et est envoyée telle quelle.</translation>
    </message>
    <message>
      <source>“%1” is given to both --hide and --unhide.</source>
      <translation>« %1 » est donné à la fois à --hide et à --unhide.</translation>
    </message>
  </context>
  <context>
    <name>PrivacyPrompt</name>
    <message>
      <source>Background commands end.</source>
      <translation>Les commandes en arrière-plan prennent fin.</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Masquer</translation>
    </message>
    <message numerus="yes">
      <source>Hide %n column(s) from Claude?</source>
      <translation>
        <numerusform>Masquer %n colonne à Claude ?</numerusform>
        <numerusform>Masquer %n colonnes à Claude ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Hide “%1” from Claude?</source>
      <translation>Masquer « %1 » à Claude ?</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>Dans chaque conversation de ce projet, Claude repart de zéro et Python redémarre sans les variables ni les fichiers antérieurs. Ce qui a déjà été envoyé ne peut pas être rappelé.</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>Dans chaque conversation de ce projet, Claude repart de zéro. Ce qui a déjà été envoyé ne peut pas être rappelé.</translation>
    </message>
    <message>
      <source>Turn on</source>
      <translation>Activer</translation>
    </message>
    <message>
      <source>Turn on schema-only mode?</source>
      <translation>Activer le mode schéma seul ?</translation>
    </message>
  </context>
  <context>
    <name>PrivacyWords</name>
    <message>
      <source>Claude is sent your questions and notes, a summary of each table with its first rows, the code, output and charts of steps, and any workspace file that it reads. Output can hold any value that you have not hidden.</source>
      <translation>Claude reçoit vos questions et vos notes, un résumé de chaque table avec ses premières lignes, le code, la sortie et les graphiques des étapes, ainsi que tout fichier qu’il lit dans un dossier de travail. La sortie peut contenir toute valeur que vous n’avez pas masquée.</translation>
    </message>
    <message>
      <source>Claude is sent your questions and notes, the names and types of columns, and whether each step worked. It is sent no rows or results.</source>
      <translation>Claude reçoit vos questions et vos notes, les noms et les types des colonnes, et sait si chaque étape a réussi. Il ne reçoit ni lignes ni résultats.</translation>
    </message>
    <message>
      <source>Columns were hidden from Claude. It starts afresh, and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>Des colonnes ont été masquées à Claude. Il repart de zéro, et Python redémarre sans les variables ni les fichiers antérieurs. Ce qui a déjà été envoyé ne peut pas être rappelé.</translation>
    </message>
    <message>
      <source>Schema-only mode was turned on, so Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>Le mode schéma seul a été activé ; Claude repart donc de zéro. Ce qui a déjà été envoyé ne peut pas être rappelé.</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>%1 belongs to the system and cannot be shared.</source>
      <translation>%1 appartient au système et ne peut pas être partagé.</translation>
    </message>
    <message>
      <source>%1 holds Assay's settings or projects and cannot be shared.</source>
      <translation>%1 contient les paramètres ou les projets d’Assay et ne peut pas être partagé.</translation>
    </message>
    <message>
      <source>Choose the folder that holds your files.</source>
      <translation>Choisissez le dossier qui contient vos fichiers.</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>Personnalisé</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Étendu</translation>
    </message>
    <message>
      <source>Remove it from the Custom profile in Settings.</source>
      <translation>Retirez-le du profil Personnalisé dans les Paramètres.</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>Restreint</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>The extra folder %1 does not exist.</source>
      <translation>Le dossier supplémentaire %1 n’existe pas.</translation>
    </message>
    <message>
      <source>Write one whole name, such as data.example.org or files.example.org:8443, with no path or wildcard.</source>
      <translation>Écrivez un nom complet, comme data.example.org ou files.example.org:8443, sans chemin ni joker.</translation>
    </message>
    <message>
      <source>“%1” is not a domain name.</source>
      <translation>« %1 » n’est pas un nom de domaine.</translation>
    </message>
  </context>
  <context>
    <name>ProgramWords</name>
    <message>
      <source>Keep %1 beside this file. It holds the tables, and the code behind load(), sql() and chart(). No sandbox protects you here, so read the steps before you run them. They need Python 3.11 or later, and these packages as well as any that they import:</source>
      <translation>Gardez %1 à côté de ce fichier. Il contient les tables et le code de load(), sql() et chart(). Aucun bac à sable ne vous protège ici : lisez les étapes avant de les exécuter. Elles demandent Python 3.11 ou ultérieur et ces paquets, ainsi que ceux qu’elles importent :</translation>
    </message>
  </context>
  <context>
    <name>ProjectLock</name>
    <message>
      <source>Close it there and try again.</source>
      <translation>Fermez-le, puis réessayez.</translation>
    </message>
    <message>
      <source>The project %1 could not be locked: %2.</source>
      <translation>Impossible de verrouiller le projet %1 : %2.</translation>
    </message>
    <message>
      <source>The project %1 is open in another window or command.</source>
      <translation>Le projet %1 est ouvert dans une autre fenêtre ou commande.</translation>
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message>
      <source>A Seatbelt profile that denies by default</source>
      <translation>Un profil Seatbelt qui refuse par défaut</translation>
    </message>
    <message>
      <source>A clock outside the sandbox</source>
      <translation>Une horloge hors du bac à sable</translation>
    </message>
    <message>
      <source>A container has no network, so the domains that this profile allows are out of reach.</source>
      <translation>Un conteneur n’a pas de réseau ; les domaines autorisés par ce profil sont donc injoignables.</translation>
    </message>
    <message>
      <source>A container with a read-only root, which is removed afterwards</source>
      <translation>Un conteneur à la racine en lecture seule, supprimé ensuite</translation>
    </message>
    <message>
      <source>A grant to write to that one folder</source>
      <translation>Un accès en écriture à ce seul dossier</translation>
    </message>
    <message>
      <source>A mount namespace with an empty, read-only root</source>
      <translation>Un espace de noms de montage à la racine vide, en lecture seule</translation>
    </message>
    <message>
      <source>A network namespace, and a seccomp rule for sockets</source>
      <translation>Un espace de noms réseau et une règle seccomp pour les sockets</translation>
    </message>
    <message>
      <source>A seccomp rule that refuses new sockets</source>
      <translation>Une règle seccomp qui refuse les nouveaux sockets</translation>
    </message>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>Une étape est arrêtée au bout de %1.</translation>
    </message>
    <message>
      <source>A step may use %1 of processor time.</source>
      <translation>Une étape peut utiliser %1 de temps processeur.</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>Domaines autorisés</translation>
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>Au plus %n processus peut s’exécuter à la fois.</numerusform>
        <numerusform>Au plus %n processus peuvent s’exécuter à la fois.</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>Processeur</translation>
    </message>
    <message>
      <source>Capped by the container engine</source>
      <translation>Plafonné par le moteur de conteneurs</translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation>Le code et ses variables peuvent utiliser %1 de mémoire.</translation>
    </message>
    <message>
      <source>Code can read this project's tables and write only to its own workspace. It cannot open your other files, but can learn the size and dates of one that it names.</source>
      <translation>Le code peut lire les tables de ce projet et n’écrire que dans son dossier de travail. Il ne peut pas ouvrir vos autres fichiers, mais peut connaître la taille et les dates de celui qu’il nomme.</translation>
    </message>
    <message>
      <source>Code can read this project's tables but not change them, and can write only to its own workspace. It cannot see your other files or your key.</source>
      <translation>Le code peut lire les tables de ce projet sans les modifier, et n’écrit que dans son propre dossier de travail. Il ne voit ni vos autres fichiers ni votre clé.</translation>
    </message>
    <message>
      <source>Code cannot start other programs.</source>
      <translation>Le code ne peut pas lancer d’autres programmes.</translation>
    </message>
    <message>
      <source>Code may keep one processor core busy for each 256 MB of the memory limit, and always at least one.</source>
      <translation>Le code peut occuper un cœur de processeur par tranche de 256 Mo de la limite de mémoire, et toujours au moins un.</translation>
    </message>
    <message>
      <source>Code runs as the container's root user, without root's powers, so that its files belong to you.</source>
      <translation>Le code s’exécute en tant qu’utilisateur root du conteneur, sans les pouvoirs de root, pour que ses fichiers vous appartiennent.</translation>
    </message>
    <message>
      <source>Code runs on the server %1, which has a copy of the data.</source>
      <translation>Le code s’exécute sur le serveur %1, qui détient une copie des données.</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>Cœurs</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disque</translation>
    </message>
    <message>
      <source>Enforced by a %1 container and seccomp.</source>
      <translation>Assuré par un conteneur %1 et seccomp.</translation>
    </message>
    <message>
      <source>Enforced by bubblewrap and seccomp.</source>
      <translation>Assuré par bubblewrap et seccomp.</translation>
    </message>
    <message>
      <source>Enforced by the macOS sandbox (Seatbelt).</source>
      <translation>Assuré par le bac à sable de macOS (Seatbelt).</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Dossiers supplémentaires</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Fichiers</translation>
    </message>
    <message>
      <source>It can also read the folders that this profile shares.</source>
      <translation>Il peut aussi lire les dossiers que ce profil partage.</translation>
    </message>
    <message>
      <source>It can also read the project's persistent workspace, but not change it.</source>
      <translation>Il peut aussi lire le dossier de travail permanent du projet, mais pas le modifier.</translation>
    </message>
    <message>
      <source>It can reach the domains that this profile allows, and so can send your data there.</source>
      <translation>Il peut joindre les domaines que ce profil autorise, et donc y envoyer vos données.</translation>
    </message>
    <message>
      <source>It can tell that other programs run, but cannot read or signal them.</source>
      <translation>Il peut savoir que d’autres programmes tournent, mais ni les lire ni leur envoyer de signal.</translation>
    </message>
    <message>
      <source>It cannot reach the network.</source>
      <translation>Il n’a pas accès au réseau.</translation>
    </message>
    <message>
      <source>It cannot see your other programs.</source>
      <translation>Il ne voit pas vos autres programmes.</translation>
    </message>
    <message>
      <source>It has no privileges, and risky system calls are refused.</source>
      <translation>Il n’a aucun privilège, et les appels système risqués sont refusés.</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for permissions and dates</source>
      <translation>Landlock et des règles seccomp pour les droits et les dates</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for signals</source>
      <translation>Landlock et des règles seccomp pour les signaux</translation>
    </message>
    <message>
      <source>Measured from outside, and capped by a systemd scope</source>
      <translation>Mesuré de l’extérieur et plafonné par un scope systemd</translation>
    </message>
    <message>
      <source>Measured from outside, many times a second</source>
      <translation>Mesuré de l’extérieur, plusieurs fois par seconde</translation>
    </message>
    <message>
      <source>Measured many times a second, and capped by the container engine</source>
      <translation>Mesuré plusieurs fois par seconde et plafonné par le moteur de conteneurs</translation>
    </message>
    <message>
      <source>Measured many times a second; the container engine sets no cap</source>
      <translation>Mesuré plusieurs fois par seconde ; le moteur de conteneurs ne fixe aucun plafond</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Mémoire</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Réseau</translation>
    </message>
    <message>
      <source>No capabilities, and a seccomp filter</source>
      <translation>Aucune capacité, et un filtre seccomp</translation>
    </message>
    <message>
      <source>No route but to Assay's allowlist proxy</source>
      <translation>Aucune route, sauf vers le proxy à liste autorisée d’Assay</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>Aucun bac à sable n’est actif. Le code ne s’exécute jamais sans lui.</translation>
    </message>
    <message>
      <source>Other programs</source>
      <translation>Autres programmes</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dossier de travail permanent</translation>
    </message>
    <message>
      <source>Privileges</source>
      <translation>Privilèges</translation>
    </message>
    <message>
      <source>Process and IPC namespaces</source>
      <translation>Espaces de noms de processus et d’IPC</translation>
    </message>
    <message>
      <source>Process, IPC and user namespaces</source>
      <translation>Espaces de noms de processus, d’IPC et d’utilisateurs</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Processus</translation>
    </message>
    <message>
      <source>Read-only grants</source>
      <translation>Accès en lecture seule</translation>
    </message>
    <message>
      <source>Reduced isolation, enforced by Landlock and seccomp.</source>
      <translation>Isolation réduite, assurée par Landlock et seccomp.</translation>
    </message>
    <message>
      <source>The system refuses each attempt</source>
      <translation>Le système refuse chaque tentative</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>Le dossier de travail peut contenir %1.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>L’utilisation est mesurée plusieurs fois par seconde ; elle peut donc dépasser brièvement une limite.</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Utilisateur</translation>
    </message>
    <message>
      <source>You have also let it add, change and delete files in the project's persistent workspace. What it adds counts towards the disk limit.</source>
      <translation>Vous l’avez aussi autorisé à ajouter, modifier et supprimer des fichiers dans le dossier de travail permanent du projet. Ce qu’il ajoute compte dans la limite de disque.</translation>
    </message>
  </context>
  <context>
    <name>QsciScintilla</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copier</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>C&amp;oller</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Co&amp;uper</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Tout sélectionner</translation>
    </message>
  </context>
  <context>
    <name>ReaderWording</name>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 compte %2 colonnes ; la limite est de %3.</translation>
    </message>
    <message>
      <source>%1 has no column “%2”.</source>
      <translation>%1 n’a pas de colonne « %2 ».</translation>
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n autre</numerusform>
        <numerusform>%n autres</numerusform>
      </translation>
    </message>
    <message>
      <source>A backslash was taken to escape a quote, a separator or another backslash.</source>
      <translation>Une barre oblique inverse a été lue comme l’échappement d’un guillemet, d’un séparateur ou d’une autre barre oblique inverse.</translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2.</source>
      <translation>Un nom de colonne de %1 dépasse la limite de %2.</translation>
    </message>
    <message>
      <source>A dash was read as missing in %1, though it could mean zero.</source>
      <translation>Un tiret a été lu comme valeur manquante dans %1, mais il pourrait signifier zéro.</translation>
    </message>
    <message>
      <source>Amounts marked %1 in %2 were read as negative.</source>
      <translation>Les montants marqués %1 dans %2 ont été lus comme négatifs.</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>Les noms de colonne vides ou en double ont été remplacés par %1.</translation>
    </message>
    <message>
      <source>Blank rows were left out: %1.</source>
      <translation>Les lignes vides ont été omises : %1.</translation>
    </message>
    <message>
      <source>Cells beyond the header were kept in extra columns: %1.</source>
      <translation>Les cellules qui dépassent l’en-tête ont été conservées dans des colonnes supplémentaires : %1.</translation>
    </message>
    <message>
      <source>Cells with %1 were read as missing in %2.</source>
      <translation>Les cellules contenant %1 ont été lues comme valeurs manquantes dans %2.</translation>
    </message>
    <message>
      <source>Choose another type, or add that value to the missing markers.</source>
      <translation>Choisissez un autre type ou ajoutez cette valeur aux marqueurs de valeur manquante.</translation>
    </message>
    <message>
      <source>Comments were set aside: %1.</source>
      <translation>Les commentaires ont été écartés : %1.</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, and only the numbers were kept.</source>
      <translation>Les devises ou unités varient dans %1, et seuls les nombres ont été conservés.</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, so the cells were kept as text.</source>
      <translation>Les devises ou unités varient dans %1 ; les cellules ont donc été conservées comme texte.</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as 3 April.</source>
      <translation>Les dates de %1 peuvent se lire de deux façons. 03/04 a été lu comme le 3 avril.</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as March 4.</source>
      <translation>Les dates de %1 peuvent se lire de deux façons. 03/04 a été lu comme le 4 mars.</translation>
    </message>
    <message>
      <source>Further columns kept as text for the same reason: %1.</source>
      <translation>Autres colonnes conservées comme texte pour la même raison : %1.</translation>
    </message>
    <message>
      <source>Give a whole number from 0 to %1.</source>
      <translation>Indiquez un nombre entier de 0 à %1.</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe, space, none or one ASCII sign.</source>
      <translation>Indiquez comma, semicolon, tab, pipe, space, none ou un seul signe ASCII.</translation>
    </message>
    <message>
      <source>If the first row is data, import with header=0.</source>
      <translation>Si la première ligne contient des données, importez avec header=0.</translation>
    </message>
    <message>
      <source>Lines of text between the rows were set aside: %1.</source>
      <translation>Des lignes de texte situées entre les lignes de données ont été écartées : %1.</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed, or import with quote=none.</source>
      <translation>Cherchez-y un guillemet jamais refermé ou importez avec quote=none.</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>Plusieurs séparateurs conviennent au fichier. Il a été lu avec separator=%1.</translation>
    </message>
    <message>
      <source>Nothing is left of %1 after the skipped lines.</source>
      <translation>Il ne reste rien de %1 après les lignes ignorées.</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The comma was taken as the decimal mark, and the dot as separating thousands.</source>
      <translation>Les nombres de %1 peuvent se lire de deux façons. La virgule a été prise comme séparateur décimal et le point comme séparateur de milliers.</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The dot was taken as the decimal mark, and the comma as separating thousands.</source>
      <translation>Les nombres de %1 peuvent se lire de deux façons. Le point a été pris comme séparateur décimal et la virgule comme séparateur de milliers.</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>Les nombres de %1 ont été arrondis à environ 16 chiffres significatifs.</translation>
    </message>
    <message>
      <source>Only some times in %1 have a zone, so the cells were kept as text.</source>
      <translation>Seules certaines heures de %1 ont un fuseau ; les cellules ont donc été conservées comme texte.</translation>
    </message>
    <message>
      <source>Quotes that do not pair up were kept as text: %1.</source>
      <translation>Les guillemets non appariés ont été conservés comme texte : %1.</translation>
    </message>
    <message>
      <source>Repeats of the header were set aside: %1.</source>
      <translation>Les répétitions de l’en-tête ont été écartées : %1.</translation>
    </message>
    <message>
      <source>Rows that look like totals were kept, so sums may count twice: %1.</source>
      <translation>Des lignes ressemblant à des totaux ont été conservées ; les sommes risquent donc de compter double : %1.</translation>
    </message>
    <message>
      <source>Rows with too few cells were filled up with missing values: %1.</source>
      <translation>Les lignes ayant trop peu de cellules ont été complétées par des valeurs manquantes : %1.</translation>
    </message>
    <message>
      <source>Text above the table was set aside: %1.</source>
      <translation>Le texte au-dessus de la table a été écarté : %1.</translation>
    </message>
    <message>
      <source>Text below the table was set aside: %1.</source>
      <translation>Le texte au-dessous de la table a été écarté : %1.</translation>
    </message>
    <message>
      <source>The amounts in %1 are in %2.</source>
      <translation>Les montants de %1 sont en %2.</translation>
    </message>
    <message>
      <source>The choices are %1.</source>
      <translation>Les choix possibles sont %1.</translation>
    </message>
    <message>
      <source>The column names were joined from %1 header rows.</source>
      <translation>Les noms de colonne ont été formés à partir de %1 lignes d’en-tête.</translation>
    </message>
    <message>
      <source>The column “%1” cannot have the type %2: line %3 of %4 holds “%5”.</source>
      <translation>La colonne « %1 » ne peut pas avoir le type %2 : la ligne %3 de %4 contient « %5 ».</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in line %3.</source>
      <translation>La colonne « %1 » a été conservée comme texte à cause de « %2 » à la ligne %3.</translation>
    </message>
    <message>
      <source>The file ends in the middle of a row, which was set aside: %1.</source>
      <translation>Le fichier se termine au milieu d’une ligne, qui a été écartée : %1.</translation>
    </message>
    <message>
      <source>The first row looks like data, so the columns were given numbered names.</source>
      <translation>La première ligne ressemble à des données ; les colonnes ont donc reçu des noms numérotés.</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>La première ligne a servi de noms de colonne, mais elle ressemble à des données.</translation>
    </message>
    <message>
      <source>The import option %1 cannot be “%2”.</source>
      <translation>L’option d’importation %1 ne peut pas valoir « %2 ».</translation>
    </message>
    <message>
      <source>The numbers in %1 may be a spreadsheet’s dates. If so, choose the type date or datetime in the import options.</source>
      <translation>Les nombres de %1 sont peut-être des dates de tableur. Dans ce cas, choisissez le type « date » ou « date et heure » (datetime) dans les options d’importation.</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>La ligne %1 de %2 dépasse la limite de %3.</translation>
    </message>
    <message>
      <source>The values in %1 are stored as written, without their symbol: 12%2 is 12.</source>
      <translation>Les valeurs de %1 sont stockées telles qu’écrites, sans leur symbole : 12%2 devient 12.</translation>
    </message>
    <message>
      <source>There can be at most %1 missing markers, each of at most %2 bytes.</source>
      <translation>Il peut y avoir au plus %1 marqueurs de valeur manquante, chacun de %2 octets au plus.</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>Les heures de %1 comportent un décalage horaire et ont été converties en UTC.</translation>
    </message>
    <message>
      <source>Totals were set aside, so that nothing is counted twice: %1.</source>
      <translation>Les totaux ont été écartés pour ne rien compter deux fois : %1.</translation>
    </message>
    <message>
      <source>Two-digit years in %1 were placed between 1969 and 2068.</source>
      <translation>Les années à deux chiffres de %1 ont été placées entre 1969 et 2068.</translation>
    </message>
    <message>
      <source>above the table</source>
      <translation>au-dessus de la table</translation>
    </message>
    <message>
      <source>below the table</source>
      <translation>au-dessous de la table</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>vide</translation>
    </message>
    <message>
      <source>comment</source>
      <translation>commentaire</translation>
    </message>
    <message>
      <source>cut off</source>
      <translation>tronquée</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>ligne %1</translation>
    </message>
    <message>
      <source>lines %1</source>
      <translation>lignes %1</translation>
    </message>
    <message>
      <source>malformed</source>
      <translation>mal formée</translation>
    </message>
    <message>
      <source>not a row</source>
      <translation>pas une ligne de données</translation>
    </message>
    <message>
      <source>repeated header</source>
      <translation>en-tête répété</translation>
    </message>
    <message>
      <source>ruled line</source>
      <translation>trait de séparation</translation>
    </message>
    <message>
      <source>separator hint</source>
      <translation>indication du séparateur</translation>
    </message>
    <message>
      <source>skipped as chosen</source>
      <translation>ignorée à votre demande</translation>
    </message>
    <message>
      <source>total</source>
      <translation>total</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>« %1 »</translation>
    </message>
    <message>
      <source>“%1” cannot be a column's new name: it is empty or taken.</source>
      <translation>« %1 » ne peut pas être le nouveau nom d’une colonne : il est vide ou déjà pris.</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>« %1 » ne peut pas servir de séparateur.</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, where it may be a real value.</source>
      <translation>« %1 » a été conservé comme texte dans %2, où il peut s’agir d’une vraie valeur.</translation>
    </message>
  </context>
  <context>
    <name>ReceiptWords</name>
    <message>
      <source>%1 is not computed</source>
      <translation>%1 n’est pas calculé</translation>
    </message>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 est retracé jusqu’à un résultat</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>Le calculer</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>Entrée : %1</translation>
    </message>
    <message>
      <source>No result of this conversation's steps clearly gives this figure. Claude may have estimated it, or worked it out without code.</source>
      <translation>Aucun résultat des étapes de cette conversation ne donne clairement ce chiffre. Claude l’a peut-être estimé ou obtenu sans code.</translation>
    </message>
    <message>
      <source>Show the step</source>
      <translation>Afficher l’étape</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>Code de l’étape</translation>
    </message>
    <message>
      <source>This result is stale, so the figure does not count as traced.</source>
      <translation>Ce résultat est obsolète ; le chiffre ne compte donc pas comme retracé.</translation>
    </message>
  </context>
  <context>
    <name>Recipe</name>
    <message>
      <source>A recipe holds at most %L1 printouts, tables and charts.</source>
      <translation>Une recette contient au plus %L1 sorties, tableaux et graphiques.</translation>
    </message>
    <message>
      <source>A recipe holds at most %L1 steps and %L2 tables.</source>
      <translation>Une recette contient au plus %L1 étapes et %L2 tables.</translation>
    </message>
    <message>
      <source>A recipe holds the steps of one conversation, and this has several.</source>
      <translation>Une recette contient les étapes d’une seule conversation, et il y en a ici plusieurs.</translation>
    </message>
    <message>
      <source>A recipe needs at least one step that worked.</source>
      <translation>Une recette a besoin d’au moins une étape réussie.</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>Demandez une nouvelle copie.</translation>
    </message>
    <message>
      <source>Refresh them before you save a recipe.</source>
      <translation>Actualisez-les avant d’enregistrer une recette.</translation>
    </message>
    <message>
      <source>Some steps are stale.</source>
      <translation>Certaines étapes sont obsolètes.</translation>
    </message>
    <message>
      <source>The recipe is damaged.</source>
      <translation>La recette est endommagée.</translation>
    </message>
  </context>
  <context>
    <name>RecipeFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>Impossible de lire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 is damaged or cut short.</source>
      <translation>%1 est endommagé ou tronqué.</translation>
    </message>
    <message>
      <source>%1 is not a recipe.</source>
      <translation>%1 n’est pas une recette.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 a été enregistré par une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>A passphrase needs at least %1 characters.</source>
      <translation>Une phrase secrète doit avoir au moins %1 caractères.</translation>
    </message>
    <message>
      <source>A recipe holds at most %1, of which %2 may be code and results.</source>
      <translation>Une recette contient au plus %1, dont %2 de code et de résultats.</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>Demandez une nouvelle copie.</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Impossible de créer un dossier temporaire : %1.</translation>
    </message>
    <message>
      <source>Save it without its data, or with fewer steps.</source>
      <translation>Enregistrez-la sans ses données ou avec moins d’étapes.</translation>
    </message>
    <message>
      <source>The passphrase is wrong.</source>
      <translation>La phrase secrète est incorrecte.</translation>
    </message>
    <message>
      <source>There is no file at %1.</source>
      <translation>Il n’y a pas de fichier à %1.</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Mettez Assay à jour.</translation>
    </message>
  </context>
  <context>
    <name>Records</name>
    <message>
      <source>Saved as %1.</source>
      <translation>Enregistré sous %1.</translation>
    </message>
  </context>
  <context>
    <name>RerunCommand</name>
    <message>
      <source>%1 is encrypted.</source>
      <translation>%1 est chiffré.</translation>
    </message>
    <message>
      <source>--data names the table “%1” twice.</source>
      <translation>--data nomme deux fois la table « %1 ».</translation>
    </message>
    <message>
      <source>--data takes TABLE=FILE, not “%1”.</source>
      <translation>--data attend TABLE=FILE, et non « %1 ».</translation>
    </message>
    <message>
      <source>--map needs --data for the table “%1”.</source>
      <translation>--map a besoin de --data pour la table « %1 ».</translation>
    </message>
    <message>
      <source>--map takes TABLE.COLUMN=NEW, not “%1”.</source>
      <translation>--map attend TABLE.COLUMN=NEW, et non « %1 ».</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>Choisissez restricted, standard ou large.</translation>
    </message>
    <message>
      <source>Give --data TABLE=FILE.</source>
      <translation>Indiquez --data TABLE=FILE.</translation>
    </message>
    <message>
      <source>Give --passphrase-file.</source>
      <translation>Indiquez --passphrase-file.</translation>
    </message>
    <message>
      <source>More changes that are not listed: %L1.</source>
      <translation>Autres changements non listés : %L1.</translation>
    </message>
    <message>
      <source>Read the file's column NEW as the one that the recipe expects. With no NEW, go on without. Repeatable.</source>
      <translation>Lire la colonne NEW du fichier comme celle qu’attend la recette. Sans NEW, continuer sans elle. Répétable.</translation>
    </message>
    <message>
      <source>Say which column to use with --map TABLE.COLUMN=NEW.</source>
      <translation>Indiquez la colonne à utiliser avec --map TABLE.COLUMN=NEW.</translation>
    </message>
    <message>
      <source>The recipe lists packages that are not installed. If you trust them, add: %1</source>
      <translation>La recette cite des paquets qui ne sont pas installés. Si vous leur faites confiance, ajoutez : %1</translation>
    </message>
    <message>
      <source>The recipe.</source>
      <translation>La recette.</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>Les limites du bac à sable : restricted, standard (par défaut) ou large.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Aucun profil ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>Use this file or folder for one of the recipe's tables. Repeatable.</source>
      <translation>Utiliser ce fichier ou ce dossier pour une table de la recette. Répétable.</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>Les versions diffèrent de celles de la recette : %1</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Avertissement : %1</translation>
    </message>
  </context>
  <context>
    <name>RerunWords</name>
    <message>
      <source>Before</source>
      <translation>Avant</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>Avant : %1</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Changé</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confirmé</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Chiffre</translation>
    </message>
    <message>
      <source>Figures before and now</source>
      <translation>Chiffres avant et maintenant</translation>
    </message>
    <message>
      <source>No longer there</source>
      <translation>N’y est plus</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Maintenant</translation>
    </message>
    <message>
      <source>Now: %1</source>
      <translation>Maintenant : %1</translation>
    </message>
    <message>
      <source>The text below was written for the earlier data, and may no longer hold.</source>
      <translation>Le texte ci-dessous a été écrit pour les données précédentes et n’est peut-être plus valable.</translation>
    </message>
  </context>
  <context>
    <name>Row</name>
    <message>
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
  </context>
  <context>
    <name>RowParts</name>
    <message>
      <source>Decline</source>
      <translation>Refuser</translation>
    </message>
  </context>
  <context>
    <name>RowWording</name>
    <message numerus="yes">
      <source>%1 dropped %Ln row(s) of %2.</source>
      <translation>
        <numerusform>%1 a écarté %Ln ligne sur %2.</numerusform>
        <numerusform>%1 a écarté %Ln lignes sur %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 turned %Ln value(s) of %2 into missing.</source>
      <translation>
        <numerusform>%1 a rendu manquante %Ln valeur sur %2.</numerusform>
        <numerusform>%1 a rendu manquantes %Ln valeurs sur %2.</numerusform>
      </translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(manquant)</translation>
    </message>
    <message numerus="yes">
      <source>A join added %Ln row(s) by repeating others: %1 went in and %2 came out.</source>
      <translation>
        <numerusform>Une jointure a ajouté %Ln ligne en en répétant d’autres : %1 en entrée, %2 en sortie.</numerusform>
        <numerusform>Une jointure a ajouté %Ln lignes en en répétant d’autres : %1 en entrée, %2 en sortie.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its left table.</source>
      <translation>
        <numerusform>Une jointure a écarté %Ln ligne sans correspondance sur les %1 de sa table de gauche.</numerusform>
        <numerusform>Une jointure a écarté %Ln lignes sans correspondance sur les %1 de sa table de gauche.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its right table.</source>
      <translation>
        <numerusform>Une jointure a écarté %Ln ligne sans correspondance sur les %1 de sa table de droite.</numerusform>
        <numerusform>Une jointure a écarté %Ln lignes sans correspondance sur les %1 de sa table de droite.</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns: %1.</source>
      <translation>Colonnes : %1.</translation>
    </message>
    <message>
      <source>For example: %1.</source>
      <translation>Par exemple : %1.</translation>
    </message>
    <message numerus="yes">
      <source>Grouping left out %Ln row(s) of %1, whose key is missing.</source>
      <translation>
        <numerusform>Le regroupement a omis %Ln ligne sur %1, dont la clé manque.</numerusform>
        <numerusform>Le regroupement a omis %Ln lignes sur %1, dont la clé manque.</numerusform>
      </translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>Ligne %1 : %2</translation>
    </message>
    <message numerus="yes">
      <source>The left table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>La table de gauche a %Ln clé en double : %1.</numerusform>
        <numerusform>La table de gauche a %Ln clés en double : %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The right table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>La table de droite a %Ln clé en double : %1.</numerusform>
        <numerusform>La table de droite a %Ln clés en double : %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The step has %Ln more warning(s) of this kind.</source>
      <translation>
        <numerusform>L’étape a %Ln autre avertissement de ce type.</numerusform>
        <numerusform>L’étape a %Ln autres avertissements de ce type.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>These are the totals of %Ln call(s).</source>
      <translation>
        <numerusform>Ce sont les totaux de %Ln appel.</numerusform>
        <numerusform>Ce sont les totaux de %Ln appels.</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>« %1 »</translation>
    </message>
  </context>
  <context>
    <name>RunCommand</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>Impossible de lire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 est vide.</translation>
    </message>
    <message>
      <source>%1 is longer than the limit of %2 characters.</source>
      <translation>%1 dépasse la limite de %2 caractères.</translation>
    </message>
    <message>
      <source>%1 is not UTF-8 text.</source>
      <translation>%1 n’est pas du texte UTF-8.</translation>
    </message>
    <message>
      <source>The Python to run, or - for standard input.</source>
      <translation>Le code Python à exécuter, ou - pour l’entrée standard.</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Avertissement : %1</translation>
    </message>
  </context>
  <context>
    <name>Runtime</name>
    <message>
      <source>Assay's Python code %1 is missing.</source>
      <translation>Le code Python d’Assay %1 est introuvable.</translation>
    </message>
    <message>
      <source>Python could not run: %1</source>
      <translation>Python n’a pas pu s’exécuter : %1</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>Réinstallez Assay ou, dans une copie des sources, exécutez ./dev build.</translation>
    </message>
    <message>
      <source>Repair the runtime in Settings, under Packages.</source>
      <translation>Réparez l’environnement dans les Paramètres, sous Paquets.</translation>
    </message>
    <message>
      <source>The Python runtime %1 is missing.</source>
      <translation>L’environnement Python %1 est introuvable.</translation>
    </message>
    <message>
      <source>The sandbox helper %1 is missing.</source>
      <translation>Le programme auxiliaire du bac à sable %1 est introuvable.</translation>
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message>
      <source>%1 is not installed.</source>
      <translation>%1 n’est pas installé.</translation>
    </message>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor empêche bubblewrap de créer un bac à sable. Pour l’autoriser, exécutez : %1</translation>
    </message>
    <message>
      <source>Build the image in Settings, under Container.</source>
      <translation>Construisez l’image dans les Paramètres, sous Conteneur.</translation>
    </message>
    <message>
      <source>Check the engine and its options in Settings, under Container.</source>
      <translation>Vérifiez le moteur et ses options dans les Paramètres, sous Conteneur.</translation>
    </message>
    <message>
      <source>Choose another folder, or do not let code write to it.</source>
      <translation>Choisissez un autre dossier ou n’autorisez pas le code à y écrire.</translation>
    </message>
    <message>
      <source>Code cannot run, because the persistent workspace overlaps %1, which code must not change.</source>
      <translation>Le code ne peut pas s’exécuter, car le dossier de travail permanent chevauche %1, que le code ne doit pas modifier.</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox did not start (%1).</source>
      <translation>Le code ne peut pas s’exécuter, car le bac à sable n’a pas démarré (%1).</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox program bubblewrap is not installed.</source>
      <translation>Le code ne peut pas s’exécuter, car le programme de bac à sable bubblewrap n’est pas installé.</translation>
    </message>
    <message>
      <source>Code from an earlier step was still running.</source>
      <translation>Du code d’une étape précédente s’exécutait encore.</translation>
    </message>
    <message>
      <source>Code that an earlier step left running used more than %1 of processor time.</source>
      <translation>Du code laissé en cours par une étape précédente a utilisé plus de %1 de temps processeur.</translation>
    </message>
    <message>
      <source>Install a container engine (on Debian or Ubuntu: sudo apt install podman), or run code on this computer.</source>
      <translation>Installez un moteur de conteneurs (sous Debian ou Ubuntu : sudo apt install podman) ou exécutez le code sur cet ordinateur.</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>Installez-le (sous Debian ou Ubuntu : sudo apt install bubblewrap), puis redémarrez Assay.</translation>
    </message>
    <message>
      <source>Installs, allowed domains and child processes are off.</source>
      <translation>Les installations, les domaines autorisés et les processus enfants sont désactivés.</translation>
    </message>
    <message>
      <source>Neither Podman nor Docker is installed.</source>
      <translation>Ni Podman ni Docker n’est installé.</translation>
    </message>
    <message>
      <source>Python crashed with signal %1 (%2).</source>
      <translation>Python a planté avec le signal %1 (%2).</translation>
    </message>
    <message>
      <source>Python exited with status %1.</source>
      <translation>Python s’est terminé avec le code %1.</translation>
    </message>
    <message>
      <source>Python had to be ended by force.</source>
      <translation>Python a dû être arrêté de force.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its CPU limit.</source>
      <translation>Python a été arrêté, car il a dépassé sa limite de processeur.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its disk limit.</source>
      <translation>Python a été arrêté, car il a dépassé sa limite d’espace disque.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its memory limit.</source>
      <translation>Python a été arrêté, car il a dépassé sa limite de mémoire.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its process limit.</source>
      <translation>Python a été arrêté, car il a dépassé sa limite de processus.</translation>
    </message>
    <message>
      <source>Python was ended because it passed its time limit.</source>
      <translation>Python a été arrêté, car il a dépassé sa limite de temps.</translation>
    </message>
    <message>
      <source>Python was ended because it sent a malformed or oversized message.</source>
      <translation>Python a été arrêté, car il a envoyé un message mal formé ou trop volumineux.</translation>
    </message>
    <message>
      <source>Run assay doctor to check the installation.</source>
      <translation>Exécutez assay doctor pour vérifier l’installation.</translation>
    </message>
    <message>
      <source>Start Assay directly, not from within another sandbox.</source>
      <translation>Lancez Assay directement, et non depuis un autre bac à sable.</translation>
    </message>
    <message>
      <source>Start Docker, or run podman machine start, and try again.</source>
      <translation>Lancez Docker ou exécutez podman machine start, puis réessayez.</translation>
    </message>
    <message>
      <source>The container did not start (%1).</source>
      <translation>Le conteneur n’a pas démarré (%1).</translation>
    </message>
    <message>
      <source>The container engine is not running.</source>
      <translation>Le moteur de conteneurs n’est pas lancé.</translation>
    </message>
    <message>
      <source>The container image %1 does not exist.</source>
      <translation>L’image de conteneur %1 n’existe pas.</translation>
    </message>
    <message>
      <source>The container image %1 does not hold the runtime of this version of Assay.</source>
      <translation>L’image de conteneur %1 ne contient pas l’environnement de cette version d’Assay.</translation>
    </message>
    <message>
      <source>The container was not set up as Assay requires (%1).</source>
      <translation>Le conteneur n’a pas été configuré comme Assay l’exige (%1).</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap cannot start.</source>
      <translation>Le programme de bac à sable bubblewrap ne peut pas démarrer.</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap is not installed.</source>
      <translation>Le programme de bac à sable bubblewrap n’est pas installé.</translation>
    </message>
    <message>
      <source>The step hit the CPU limit of the %1 profile (%2 of processor time).</source>
      <translation>L’étape a atteint la limite de processeur du profil %1 (%2 de temps processeur).</translation>
    </message>
    <message>
      <source>The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the workspace). Delete files there to make room.</source>
      <translation>L’étape a atteint la limite d’espace disque du profil %1 (%2 ou 20 000 fichiers dans le dossier de travail). Supprimez-y des fichiers pour faire de la place.</translation>
    </message>
    <message>
      <source>The step hit the memory limit of the %1 profile (%2).</source>
      <translation>L’étape a atteint la limite de mémoire du profil %1 (%2).</translation>
    </message>
    <message>
      <source>The step hit the output limit of the %1 profile (%2, or 5,000 separate outputs).</source>
      <translation>L’étape a atteint la limite de sortie du profil %1 (%2 ou 5 000 sorties distinctes).</translation>
    </message>
    <message numerus="yes">
      <source>The step hit the process limit of the %1 profile (%n process(es), or 2,048 threads).</source>
      <translation>
        <numerusform>L’étape a atteint la limite de processus du profil %1 (%n processus ou 2 048 threads).</numerusform>
        <numerusform>L’étape a atteint la limite de processus du profil %1 (%n processus ou 2 048 threads).</numerusform>
      </translation>
    </message>
    <message>
      <source>The step hit the process limit of the %1 profile (no child processes).</source>
      <translation>L’étape a atteint la limite de processus du profil %1 (aucun sous-processus).</translation>
    </message>
    <message>
      <source>The step hit the process limit: this system allows no child processes.</source>
      <translation>L’étape a atteint la limite de processus : ce système n’autorise aucun sous-processus.</translation>
    </message>
    <message>
      <source>The step hit the time limit of the %1 profile (%2).</source>
      <translation>L’étape a atteint la limite de temps du profil %1 (%2).</translation>
    </message>
    <message>
      <source>This system does not allow user namespaces. An administrator can set user.max_user_namespaces above 0 and, where it exists, kernel.unprivileged_userns_clone to 1. A container must allow them too.</source>
      <translation>Ce système n’autorise pas les espaces de noms utilisateur. Un administrateur peut régler user.max_user_namespaces au-dessus de 0 et, s’il existe, kernel.unprivileged_userns_clone sur 1. Un conteneur doit aussi les autoriser.</translation>
    </message>
    <message>
      <source>Use Podman, which needs no special rights, or ask an administrator.</source>
      <translation>Utilisez Podman, qui ne demande aucun droit particulier, ou adressez-vous à un administrateur.</translation>
    </message>
    <message>
      <source>Your account may not use Docker.</source>
      <translation>Votre compte n’est pas autorisé à utiliser Docker.</translation>
    </message>
  </context>
  <context>
    <name>ScratchFolder</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Impossible de créer un dossier temporaire : %1.</translation>
    </message>
  </context>
  <context>
    <name>Sealed</name>
    <message>
      <source>Free some memory and try again.</source>
      <translation>Libérez de la mémoire et réessayez.</translation>
    </message>
    <message>
      <source>OpenSSL could not encrypt or decrypt.</source>
      <translation>OpenSSL n’a pas pu chiffrer ou déchiffrer.</translation>
    </message>
  </context>
  <context>
    <name>Secret</name>
    <message>
      <source>a password</source>
      <translation>un mot de passe</translation>
    </message>
    <message>
      <source>a private key</source>
      <translation>une clé privée</translation>
    </message>
    <message>
      <source>an API key</source>
      <translation>une clé d’API</translation>
    </message>
    <message>
      <source>an access token</source>
      <translation>un jeton d’accès</translation>
    </message>
  </context>
  <context>
    <name>SentCommand</name>
    <message>
      <source>--%1 takes a whole number from 1.</source>
      <translation>--%1 attend un nombre entier à partir de 1.</translation>
    </message>
    <message>
      <source>--project is missing.</source>
      <translation>Il manque --project.</translation>
    </message>
    <message>
      <source>Conversation %1</source>
      <translation>Conversation %1</translation>
    </message>
    <message>
      <source>Give either --request or --search.</source>
      <translation>Indiquez soit --request, soit --search.</translation>
    </message>
    <message>
      <source>No request was found.</source>
      <translation>Aucune requête n’a été trouvée.</translation>
    </message>
    <message>
      <source>Only those of this conversation.</source>
      <translation>Seulement celles de cette conversation.</translation>
    </message>
    <message>
      <source>Only those that hold this text.</source>
      <translation>Seulement celles qui contiennent ce texte.</translation>
    </message>
    <message>
      <source>Print this request's body, byte for byte. The conversation is the latest unless one is given.</source>
      <translation>Afficher le corps de cette requête, octet pour octet. À défaut, la conversation est la plus récente.</translation>
    </message>
    <message>
      <source>The project whose requests to list.</source>
      <translation>Le projet dont les requêtes sont listées.</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>La conversation %1 n’existe pas.</translation>
    </message>
  </context>
  <context>
    <name>SentFile</name>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 a été enregistré par une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>The record of request %1 in %2 is damaged.</source>
      <translation>L’enregistrement de la requête %1 dans %2 est endommagé.</translation>
    </message>
    <message>
      <source>There is no request %1.</source>
      <translation>Il n’y a pas de requête %1.</translation>
    </message>
  </context>
  <context>
    <name>SentPages</name>
    <message>
      <source>Address and headers</source>
      <translation>Adresse et en-têtes</translation>
    </message>
    <message>
      <source>All of this request had been sent before.</source>
      <translation>Tout le contenu de cette requête avait déjà été envoyé.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Réponse</translation>
    </message>
    <message>
      <source>Assay's instructions</source>
      <translation>Instructions d’Assay</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>Corps</translation>
    </message>
    <message>
      <source>Call of %1</source>
      <translation>Appel de %1</translation>
    </message>
    <message>
      <source>Message %1: Claude's own, sent back</source>
      <translation>Message %1 : de Claude, renvoyé</translation>
    </message>
    <message>
      <source>Message %1: from this computer</source>
      <translation>Message %1 : de cet ordinateur</translation>
    </message>
    <message>
      <source>Options and tools</source>
      <translation>Options et outils</translation>
    </message>
    <message>
      <source>Result of a call</source>
      <translation>Résultat d’un appel</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Réflexion</translation>
    </message>
    <message>
      <source>Tool and transport</source>
      <translation>Outil et transport</translation>
    </message>
  </context>
  <context>
    <name>SentRequest</name>
    <message>
      <source>%1, try %2</source>
      <translation>%1, essai %2</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>MCP client</source>
      <translation>Client MCP</translation>
    </message>
    <message>
      <source>No response</source>
      <translation>Aucune réponse</translation>
    </message>
    <message>
      <source>Request %1</source>
      <translation>Requête %1</translation>
    </message>
    <message>
      <source>Request %1, for a summary</source>
      <translation>Requête %1, pour un résumé</translation>
    </message>
    <message>
      <source>Result %1: %2</source>
      <translation>Résultat %1 : %2</translation>
    </message>
  </context>
  <context>
    <name>ServeCommand</name>
    <message>
      <source>Add this computer there, in Settings.</source>
      <translation>Ajoutez-y cet ordinateur, dans les Paramètres.</translation>
    </message>
    <message>
      <source>This command is for another computer's Assay, which starts it over ssh, without --json.</source>
      <translation>Cette commande est destinée à l’Assay d’un autre ordinateur, qui la lance par ssh, sans --json.</translation>
    </message>
  </context>
  <context>
    <name>Server</name>
    <message>
      <source>A server's name has up to 40 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.</source>
      <translation>Le nom d’un serveur compte jusqu’à 40 lettres, chiffres, points, tirets et traits de soulignement, et commence par une lettre ou un chiffre.</translation>
    </message>
    <message>
      <source>Add it in Settings, or choose another place to run code.</source>
      <translation>Ajoutez-le dans les Paramètres ou choisissez un autre lieu d’exécution.</translation>
    </message>
    <message>
      <source>The host must be a name or an IP address, with nothing else.</source>
      <translation>L’hôte doit être un nom ou une adresse IP, sans rien d’autre.</translation>
    </message>
    <message>
      <source>The path of assay on the server must start with / or ~/, and hold only letters from A to Z, digits and these: %1</source>
      <translation>Le chemin d’assay sur le serveur doit commencer par / ou ~/, et ne contenir que des lettres de A à Z, des chiffres et ces signes : %1</translation>
    </message>
    <message>
      <source>The path “%1” must start with / or ~/, and hold none of these: %2</source>
      <translation>Le chemin « %1 » doit commencer par / ou ~/, et ne contenir aucun de ces signes : %2</translation>
    </message>
    <message>
      <source>The port must be a number from 1 to 65535.</source>
      <translation>Le port doit être un nombre de 1 à 65535.</translation>
    </message>
    <message>
      <source>The stored host key is damaged. Remove the server and add it again.</source>
      <translation>La clé d’hôte enregistrée est endommagée. Retirez le serveur et ajoutez-le de nouveau.</translation>
    </message>
    <message>
      <source>There is no server named “%1”.</source>
      <translation>Il n’y a pas de serveur nommé « %1 ».</translation>
    </message>
    <message>
      <source>“%1” is not a user name.</source>
      <translation>« %1 » n’est pas un nom d’utilisateur.</translation>
    </message>
  </context>
  <context>
    <name>ServerMessages</name>
    <message>
      <source>A workspace holds more than 100,000 files, too many to share with the server %1.</source>
      <translation>Un dossier de travail contient plus de 100 000 fichiers, trop pour les partager avec le serveur %1.</translation>
    </message>
    <message>
      <source>Assay did not start on the server %1 (%2).</source>
      <translation>Assay n’a pas démarré sur le serveur %1 (%2).</translation>
    </message>
    <message>
      <source>Assay never asks for a password. Check the user name, and use a key that is in your ssh agent or has no passphrase.</source>
      <translation>Assay ne demande jamais de mot de passe. Vérifiez le nom d’utilisateur et utilisez une clé présente dans votre agent ssh ou sans phrase secrète.</translation>
    </message>
    <message>
      <source>Assay was not found on the server %1.</source>
      <translation>Assay est introuvable sur le serveur %1.</translation>
    </message>
    <message>
      <source>Check its address, and that ssh connects to it from a terminal.</source>
      <translation>Vérifiez son adresse, et que ssh s’y connecte depuis un terminal.</translation>
    </message>
    <message>
      <source>Check that both computers have free disk space.</source>
      <translation>Vérifiez que les deux ordinateurs ont de l’espace disque libre.</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or run code on this computer.</source>
      <translation>Choisissez un dossier plus petit ou exécutez le code sur cet ordinateur.</translation>
    </message>
    <message>
      <source>Code cannot run on the server %1, because its sandbox did not start (%2).</source>
      <translation>Le code ne peut pas s’exécuter sur le serveur %1, car son bac à sable n’a pas démarré (%2).</translation>
    </message>
    <message>
      <source>Delete some, or reset the workspace.</source>
      <translation>Supprimez-en ou réinitialisez le dossier de travail.</translation>
    </message>
    <message>
      <source>Files could not be copied to or from the server %1 (%2).</source>
      <translation>Impossible de copier des fichiers vers ou depuis le serveur %1 (%2).</translation>
    </message>
    <message>
      <source>Finished steps and their files are kept.</source>
      <translation>Les étapes terminées et leurs fichiers sont conservés.</translation>
    </message>
    <message>
      <source>If its administrator confirms the change, remove the old key from known_hosts, then remove the server and add it again.</source>
      <translation>Si son administrateur confirme le changement, retirez l’ancienne clé de known_hosts, puis retirez le serveur et ajoutez-le de nouveau.</translation>
    </message>
    <message>
      <source>Install OpenSSH (on Debian or Ubuntu: sudo apt install openssh-client).</source>
      <translation>Installez OpenSSH (sous Debian ou Ubuntu : sudo apt install openssh-client).</translation>
    </message>
    <message>
      <source>Install it there, or give its path in the server's settings.</source>
      <translation>Installez-le sur ce serveur ou indiquez son chemin dans les paramètres du serveur.</translation>
    </message>
    <message>
      <source>Install the same release as here (%1).</source>
      <translation>Installez la même version qu’ici (%1).</translation>
    </message>
    <message>
      <source>Run assay doctor there.</source>
      <translation>Exécutez-y assay doctor.</translation>
    </message>
    <message>
      <source>Test the server in Settings to confirm its key, or connect to it once with ssh.</source>
      <translation>Testez le serveur dans les Paramètres pour confirmer sa clé, ou connectez-vous-y une fois avec ssh.</translation>
    </message>
    <message>
      <source>The connection to the server %1 was closed, because it sent something that is not allowed (%2).</source>
      <translation>La connexion au serveur %1 a été fermée, car il a envoyé un contenu non autorisé (%2).</translation>
    </message>
    <message>
      <source>The connection to the server %1 was lost.</source>
      <translation>La connexion au serveur %1 a été perdue.</translation>
    </message>
    <message>
      <source>The host key of the server %1 has changed, so nothing was sent. Someone may be intercepting the connection.</source>
      <translation>La clé d’hôte du serveur %1 a changé ; rien n’a été envoyé. Quelqu’un intercepte peut-être la connexion.</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent.</source>
      <translation>La clé d’hôte du serveur %1 est inconnue ; rien n’a été envoyé.</translation>
    </message>
    <message>
      <source>The persistent workspace is too large to copy to the server %1: the limit is 4 GB and 20,000 files.</source>
      <translation>Le dossier de travail permanent est trop volumineux pour être copié sur le serveur %1 : la limite est de 4 Go et 20 000 fichiers.</translation>
    </message>
    <message>
      <source>The program ssh is not installed.</source>
      <translation>Le programme ssh n’est pas installé.</translation>
    </message>
    <message>
      <source>The server %1 could not be reached (%2).</source>
      <translation>Le serveur %1 n’a pas pu être joint (%2).</translation>
    </message>
    <message>
      <source>The server %1 has an older version of Assay.</source>
      <translation>Le serveur %1 a une version plus ancienne d’Assay.</translation>
    </message>
    <message>
      <source>The server %1 has another version of Assay (%2).</source>
      <translation>Le serveur %1 a une autre version d’Assay (%2).</translation>
    </message>
    <message>
      <source>The server %1 refused the login.</source>
      <translation>Le serveur %1 a refusé l’authentification.</translation>
    </message>
  </context>
  <context>
    <name>ServiceWords</name>
    <message>
      <source>Changed to fit the workbook</source>
      <translation>Modifié pour tenir dans le classeur</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Graphique</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Méthode</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Impossible de créer un dossier temporaire : %1.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Résumé</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Table</translation>
    </message>
  </context>
  <context>
    <name>SetAside</name>
    <message>
      <source>Line %1</source>
      <translation>Ligne %1</translation>
    </message>
    <message>
      <source>Lines %1–%2</source>
      <translation>Lignes %1–%2</translation>
    </message>
    <message>
      <source>Lines not listed here: %L1</source>
      <translation>Lignes non listées ici : %L1</translation>
    </message>
  </context>
  <context>
    <name>Source</name>
    <message>
      <source>Pasted text</source>
      <translation>Texte collé</translation>
    </message>
  </context>
  <context>
    <name>SourceFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>Impossible de lire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 n’existe pas.</translation>
    </message>
    <message>
      <source>%1 is a device, not a file.</source>
      <translation>%1 est un périphérique, pas un fichier.</translation>
    </message>
    <message>
      <source>%1 is a folder.</source>
      <translation>%1 est un dossier.</translation>
    </message>
    <message>
      <source>%1 is a pipe or a socket, not a file.</source>
      <translation>%1 est un tube ou un socket, pas un fichier.</translation>
    </message>
    <message>
      <source>%1 leads through a link, and Assay follows no link in a workspace.</source>
      <translation>%1 passe par un lien, et Assay ne suit aucun lien dans un dossier de travail.</translation>
    </message>
    <message>
      <source>Add the files in it instead.</source>
      <translation>Ajoutez plutôt les fichiers qu’il contient.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Annulé.</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>Enregistrez d’abord les données dans un fichier.</translation>
    </message>
  </context>
  <context>
    <name>SourceWalk</name>
    <message>
      <source>%1 has too many files for one table. The limit is %2 data files.</source>
      <translation>%1 contient trop de fichiers pour une seule table. La limite est de %2 fichiers de données.</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or fewer files.</source>
      <translation>Choisissez un dossier plus petit ou moins de fichiers.</translation>
    </message>
    <message>
      <source>Files with an unusual ending can be added one by one.</source>
      <translation>Les fichiers à l’extension inhabituelle peuvent être ajoutés un par un.</translation>
    </message>
    <message>
      <source>The folder %1 holds no data files.</source>
      <translation>Le dossier %1 ne contient aucun fichier de données.</translation>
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
      <translation>%1 plus un montant inconnu</translation>
    </message>
    <message>
      <source>Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out</source>
      <translation>Jetons : %1 en entrée (%2 lus dans le cache, %3 écrits dedans), %4 en sortie</translation>
    </message>
    <message>
      <source>price unknown</source>
      <translation>prix inconnu</translation>
    </message>
  </context>
  <context>
    <name>StagingWords</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>Impossible d’écrire %1 : %2.</translation>
    </message>
    <message>
      <source>%1 is a folder or a device, not a file.</source>
      <translation>%1 est un dossier ou un périphérique, pas un fichier.</translation>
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
      <translation>Colonne</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Corrélations</translation>
    </message>
    <message>
      <source>Histogram of %1</source>
      <translation>Histogramme de %1</translation>
    </message>
    <message>
      <source>How does %1 differ by %2 in %3?</source>
      <translation>Comment %1 varie selon %2 dans %3 ?</translation>
    </message>
    <message>
      <source>How has %1 in %2 changed over time?</source>
      <translation>Comment %1 a évolué au fil du temps dans %2 ?</translation>
    </message>
    <message>
      <source>Is %1 related to %2 in %3?</source>
      <translation>Y a-t-il un lien entre %1 et %2 dans %3 ?</translation>
    </message>
    <message>
      <source>List the columns</source>
      <translation>Lister les colonnes</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Valeurs manquantes</translation>
    </message>
    <message>
      <source>Rows by %1</source>
      <translation>Lignes par %1</translation>
    </message>
    <message>
      <source>Rows over time</source>
      <translation>Lignes au fil du temps</translation>
    </message>
    <message>
      <source>Scatter plot of %1 and %2</source>
      <translation>Nuage de points de %1 et %2</translation>
    </message>
    <message>
      <source>Summary statistics</source>
      <translation>Statistiques descriptives</translation>
    </message>
    <message>
      <source>Time axis</source>
      <translation>Axe du temps</translation>
    </message>
    <message>
      <source>Trend of %1 over time</source>
      <translation>Évolution de %1 au fil du temps</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <source>What stands out in %1, and what looks wrong?</source>
      <translation>Qu’est-ce qui ressort de %1, et qu’est-ce qui semble erroné ?</translation>
    </message>
    <message>
      <source>Which values of %1 are most common in %2?</source>
      <translation>Quelles valeurs de %1 sont les plus fréquentes dans %2 ?</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>Axe X</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Axe Y</translation>
    </message>
  </context>
  <context>
    <name>StarterWriter</name>
    <message>
      <source>DuckDB goes through every row without loading the table. Infinities are left out.</source>
      <translation>DuckDB parcourt toutes les lignes sans charger la table. Les valeurs infinies sont omises.</translation>
    </message>
    <message>
      <source>Pearson correlation</source>
      <translation>Corrélation de Pearson</translation>
    </message>
    <message>
      <source>Pearson correlation, estimated from %1 random rows</source>
      <translation>Corrélation de Pearson, estimée sur %1 lignes tirées au hasard</translation>
    </message>
    <message>
      <source>Quartiles are estimated from a random sample.</source>
      <translation>Les quartiles sont estimés à partir d’un échantillon aléatoire.</translation>
    </message>
  </context>
  <context>
    <name>Text</name>
    <message>
      <source>%1 GB</source>
      <translation>%1 Go</translation>
    </message>
    <message>
      <source>%1 KB</source>
      <translation>%1 Ko</translation>
    </message>
    <message>
      <source>%1 MB</source>
      <translation>%1 Mo</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 min</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>%L1 B</source>
      <translation>%L1 o</translation>
    </message>
    <message>
      <source>%L1 rows</source>
      <translation>%L1 lignes</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln ligne</numerusform>
        <numerusform>%Ln lignes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TurnEnd</name>
    <message>
      <source>Assay closed before this answer was finished. Everything up to here was saved.</source>
      <translation>Assay s’est fermé avant la fin de cette réponse. Tout ce qui précède a été enregistré.</translation>
    </message>
    <message>
      <source>Claude declined to answer (%1). Reword the question, or choose another model.</source>
      <translation>Claude a refusé de répondre (%1). Reformulez la question ou choisissez un autre modèle.</translation>
    </message>
    <message>
      <source>Claude declined to answer. Reword the question, or choose another model.</source>
      <translation>Claude a refusé de répondre. Reformulez la question ou choisissez un autre modèle.</translation>
    </message>
    <message>
      <source>Claude ended without an answer.</source>
      <translation>Claude a terminé sans répondre.</translation>
    </message>
    <message numerus="yes">
      <source>Claude paused after %n step(s), the most allowed in one go.</source>
      <translation>
        <numerusform>Claude s’est mis en pause après %n étape, le maximum autorisé d’affilée.</numerusform>
        <numerusform>Claude s’est mis en pause après %n étapes, le maximum autorisé d’affilée.</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude paused because the same error keeps coming back: %1</source>
      <translation>Claude s’est mis en pause, car la même erreur revient sans cesse : %1</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Arrêté.</translation>
    </message>
    <message>
      <source>The reply reached its length limit and was cut short.</source>
      <translation>La réponse a atteint sa longueur maximale et a été tronquée.</translation>
    </message>
  </context>
  <context>
    <name>WorkbookWords</name>
    <message>
      <source>First quartile</source>
      <translation>Premier quartile</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Moustache inférieure</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Troisième quartile</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Moustache supérieure</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFile</name>
    <message numerus="yes">
      <source>%Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln fichier, %1</numerusform>
        <numerusform>%Ln fichiers, %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At least %Ln file(s), %1</source>
      <translation>
        <numerusform>Au moins %Ln fichier, %1</numerusform>
        <numerusform>Au moins %Ln fichiers, %1</numerusform>
      </translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dossier de travail permanent</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>Dossier de travail temporaire</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFiles</name>
    <message>
      <source>%1 changed while it was being copied.</source>
      <translation>%1 a changé pendant la copie.</translation>
    </message>
    <message>
      <source>%1 could not be copied: %2.</source>
      <translation>Impossible de copier %1 : %2.</translation>
    </message>
    <message>
      <source>%1 could not be deleted: %2.</source>
      <translation>Impossible de supprimer %1 : %2.</translation>
    </message>
    <message>
      <source>%1 could not be moved to the trash, so only part of the workspace was emptied.</source>
      <translation>%1 n’a pas pu être mis à la corbeille, le dossier de travail n’a donc été vidé qu’en partie.</translation>
    </message>
    <message>
      <source>%1 exists already.</source>
      <translation>%1 existe déjà.</translation>
    </message>
    <message>
      <source>%1 is not available, so nothing was deleted.</source>
      <translation>%1 n’est pas disponible ; rien n’a été supprimé.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>Give a relative path with no “..” in it.</source>
      <translation>Indiquez un chemin relatif sans « .. ».</translation>
    </message>
    <message>
      <source>No file was named.</source>
      <translation>Aucun fichier n’a été indiqué.</translation>
    </message>
    <message>
      <source>The folder is too large to copy. The limits are %1 files and %2 levels.</source>
      <translation>Le dossier est trop volumineux pour être copié. Les limites sont de %1 fichiers et %2 niveaux.</translation>
    </message>
    <message>
      <source>“%1” is not a path within the workspace.</source>
      <translation>« %1 » n’est pas un chemin dans le dossier de travail.</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceOptions</name>
    <message>
      <source>--files needs a folder.</source>
      <translation>--files nécessite un dossier.</translation>
    </message>
    <message>
      <source>Choose local, container, or ssh:NAME for a server that you added in Settings.</source>
      <translation>Choisissez local, container, ou ssh:NOM pour un serveur ajouté dans les Paramètres.</translation>
    </message>
    <message>
      <source>Let code write to the persistent workspace.</source>
      <translation>Autoriser le code à écrire dans le dossier de travail permanent.</translation>
    </message>
    <message>
      <source>Make this folder the persistent workspace, read-only to code.</source>
      <translation>Faire de ce dossier le dossier de travail permanent, en lecture seule pour le code.</translation>
    </message>
    <message>
      <source>There is no back end named “%1”.</source>
      <translation>Il n’y a pas de lieu d’exécution nommé « %1 ».</translation>
    </message>
    <message>
      <source>Where code runs: local (default), container or ssh:NAME.</source>
      <translation>Où le code s’exécute : local (par défaut), container ou ssh:NOM.</translation>
    </message>
  </context>
  <context>
    <name>assay::AccessTokens</name>
    <message>
      <source>%1 is damaged, or from a newer version of Assay.</source>
      <translation>%1 est endommagé ou provient d’une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>%1 was removed in the meantime.</source>
      <translation>%1 a été retiré entre-temps.</translation>
    </message>
    <message>
      <source>A token is never sent over plain http, except to this computer.</source>
      <translation>Un jeton n’est jamais envoyé en http non chiffré, sauf à cet ordinateur.</translation>
    </message>
    <message>
      <source>A token is one line of at most %1 ASCII characters.</source>
      <translation>Un jeton est une ligne d’au plus %1 caractères ASCII.</translation>
    </message>
    <message>
      <source>Enter the token again in Settings.</source>
      <translation>Saisissez de nouveau le jeton dans les Paramètres.</translation>
    </message>
    <message>
      <source>Give a name, with a port or http:// if it needs one.</source>
      <translation>Indiquez un nom, avec un port ou http:// si nécessaire.</translation>
    </message>
    <message>
      <source>That is not a host.</source>
      <translation>Ce n’est pas un hôte.</translation>
    </message>
    <message>
      <source>The keychain no longer has the token for %1.</source>
      <translation>Le trousseau ne contient plus le jeton de %1.</translation>
    </message>
    <message>
      <source>The list holds at most %1 hosts.</source>
      <translation>La liste contient au plus %1 hôtes.</translation>
    </message>
    <message>
      <source>The token is empty.</source>
      <translation>Le jeton est vide.</translation>
    </message>
    <message>
      <source>The token may still be stored in it.</source>
      <translation>Le jeton y est peut-être encore enregistré.</translation>
    </message>
    <message>
      <source>Update Assay, or delete the file and restart.</source>
      <translation>Mettez Assay à jour, ou supprimez le fichier et redémarrez.</translation>
    </message>
    <message>
      <source>Use the host's https address.</source>
      <translation>Utilisez l’adresse https de l’hôte.</translation>
    </message>
  </context>
  <context>
    <name>assay::Action</name>
    <message>
      <source>Background command</source>
      <translation>Commande en arrière-plan</translation>
    </message>
    <message>
      <source>Check on a command</source>
      <translation>Vérifier une commande</translation>
    </message>
    <message>
      <source>Clone repository</source>
      <translation>Cloner un dépôt</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Télécharger</translation>
    </message>
    <message>
      <source>Edit file</source>
      <translation>Modifier un fichier</translation>
    </message>
    <message>
      <source>Find files</source>
      <translation>Trouver des fichiers</translation>
    </message>
    <message>
      <source>Git</source>
      <translation>Git</translation>
    </message>
    <message>
      <source>Inspect the sandbox</source>
      <translation>Inspecter le bac à sable</translation>
    </message>
    <message>
      <source>List files</source>
      <translation>Lister les fichiers</translation>
    </message>
    <message>
      <source>Read file</source>
      <translation>Lire un fichier</translation>
    </message>
    <message>
      <source>Search files</source>
      <translation>Chercher dans les fichiers</translation>
    </message>
    <message>
      <source>Search the web</source>
      <translation>Chercher sur le Web</translation>
    </message>
    <message>
      <source>Stop a command</source>
      <translation>Arrêter une commande</translation>
    </message>
    <message>
      <source>Write file</source>
      <translation>Écrire un fichier</translation>
    </message>
  </context>
  <context>
    <name>assay::ActionRow</name>
    <message>
      <source>Allow</source>
      <translation>Autoriser</translation>
    </message>
    <message>
      <source>Claude wants to do this in the sandbox.</source>
      <translation>Claude souhaite faire ceci dans le bac à sable.</translation>
    </message>
    <message>
      <source>Claude wants to make this change wherever the text occurs in the file.</source>
      <translation>Claude veut faire cette modification partout où le texte apparaît dans le fichier.</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Motif de Claude : %1</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>Replier %1</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Télécharger</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>Déplier %1</translation>
    </message>
    <message>
      <source>In the project's persistent workspace.</source>
      <translation>Dans le dossier de travail permanent du projet.</translation>
    </message>
    <message>
      <source>Pages found</source>
      <translation>Pages trouvées</translation>
    </message>
    <message>
      <source>Persistent</source>
      <translation>Permanent</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Stop this background command</source>
      <translation>Arrêter cette commande en arrière-plan</translation>
    </message>
    <message>
      <source>The whole address</source>
      <translation>L’adresse entière</translation>
    </message>
  </context>
  <context>
    <name>assay::ActivityLine</name>
    <message>
      <source>Try now</source>
      <translation>Essayer maintenant</translation>
    </message>
  </context>
  <context>
    <name>assay::AllowlistProxy</name>
    <message>
      <source>The sandbox's proxy could not start: %1.</source>
      <translation>Le proxy du bac à sable n’a pas pu démarrer : %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message numerus="yes">
      <source>%n figure(s) traced to results</source>
      <translation>
        <numerusform>%n chiffre retracé jusqu’aux résultats</numerusform>
        <numerusform>%n chiffres retracés jusqu’aux résultats</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n not computed</source>
      <translation>
        <numerusform>%n non calculé</numerusform>
        <numerusform>%n non calculés</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>Posez de nouveau la question.</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>Il faut une clé Claude pour poser des questions.</translation>
    </message>
    <message>
      <source>Claude's answer</source>
      <translation>Réponse de Claude</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>Le calculer</translation>
    </message>
    <message>
      <source>Compute them</source>
      <translation>Les calculer</translation>
    </message>
    <message>
      <source>No step computed this in your answer: %1. Compute it in a step that prints it with a label, and correct the answer if it differs.</source>
      <translation>Aucune étape n’a calculé ceci dans ta réponse : %1. Calcule-le dans une étape qui l’affiche avec un libellé, et corrige la réponse s’il diffère.</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>Non calculé</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>Sources</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>Obsolète : une étape ou une table a changé depuis cette réponse.</translation>
    </message>
    <message>
      <source>This answer is from before the privacy settings were tightened.</source>
      <translation>Cette réponse date d’avant le renforcement des réglages de confidentialité.</translation>
    </message>
    <message>
      <source>Traced to %1</source>
      <translation>Retracé jusqu’à %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AttachmentChip</name>
    <message>
      <source>Attached view of %1</source>
      <translation>Vue jointe de %1</translation>
    </message>
    <message>
      <source>Claude gets this with the question:</source>
      <translation>Claude reçoit ceci avec la question :</translation>
    </message>
    <message>
      <source>Remove the attached view</source>
      <translation>Retirer la vue jointe</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditDialog</name>
    <message>
      <source>%1 To notice a later rewrite of the whole log, keep its latest hash elsewhere.</source>
      <translation>%1 Pour repérer une réécriture ultérieure de tout le journal, conservez sa dernière empreinte ailleurs.</translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>Journal d’audit</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message>
      <source>Copy hash</source>
      <translation>Copier l’empreinte</translation>
    </message>
    <message>
      <source>Copying takes up to %L1 entries. Export the log instead.</source>
      <translation>La copie est limitée à %L1 entrées. Exportez plutôt le journal.</translation>
    </message>
    <message>
      <source>Export the audit log</source>
      <translation>Exporter le journal d’audit</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>No entries</source>
      <translation>Aucune entrée</translation>
    </message>
    <message>
      <source>No entry matches</source>
      <translation>Aucune entrée ne correspond</translation>
    </message>
    <message>
      <source>Search entries, or paste a hash</source>
      <translation>Rechercher des entrées ou coller une empreinte</translation>
    </message>
    <message>
      <source>Steps, profiles, limits, installs, connections and requests are listed here.</source>
      <translation>Les étapes, profils, limites, installations, connexions et requêtes sont listés ici.</translation>
    </message>
    <message>
      <source>The audit log cannot be read</source>
      <translation>Le journal d’audit est illisible</translation>
    </message>
    <message>
      <source>The entry as it is stored</source>
      <translation>L’entrée telle qu’elle est stockée</translation>
    </message>
    <message>
      <source>Verify again</source>
      <translation>Vérifier de nouveau</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>Vérification…</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditLog</name>
    <message>
      <source>The audit log could not be written. %1</source>
      <translation>Le journal d’audit n’a pas pu être écrit. %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditModel</name>
    <message>
      <source>Details</source>
      <translation>Détails</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Quoi</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Quand</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendChooser</name>
    <message>
      <source>Containers and servers…</source>
      <translation>Conteneurs et serveurs…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Démarrer</translation>
    </message>
    <message>
      <source>Start the sandbox</source>
      <translation>Démarrer le bac à sable</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Stop the sandbox</source>
      <translation>Arrêter le bac à sable</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Lieu d’exécution</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendsPage</name>
    <message>
      <source>Container</source>
      <translation>Conteneur</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>Serveurs</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>Lieu d’exécution</translation>
    </message>
  </context>
  <context>
    <name>assay::BackgroundCommands</name>
    <message>
      <source>At most %1 commands can run in the background.</source>
      <translation>Au plus %1 commandes peuvent s’exécuter en arrière-plan.</translation>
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
      <translation>oui/non</translation>
    </message>
    <message>
      <source>date</source>
      <translation>date</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>date et heure</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>décimal</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>entier</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texte</translation>
    </message>
    <message>
      <source>time</source>
      <translation>heure</translation>
    </message>
  </context>
  <context>
    <name>assay::CellViewer</name>
    <message>
      <source>%1, row %2</source>
      <translation>%1, ligne %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln character(s)</source>
      <translation>
        <numerusform>%Ln caractère</numerusform>
        <numerusform>%Ln caractères</numerusform>
      </translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes %L1 characters.</source>
      <translation>Seul le début est affiché. La copie reprend %L1 caractères.</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes all %L1 characters.</source>
      <translation>Seul le début est affiché. La copie reprend la totalité des %L1 caractères.</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>The value is missing.</source>
      <translation>La valeur est manquante.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChangedFiles</name>
    <message>
      <source>Changed · %1</source>
      <translation>Modifié · %1</translation>
    </message>
    <message>
      <source>New · %1</source>
      <translation>Nouveau · %1</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>Dossier de travail permanent</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Supprimé</translation>
    </message>
    <message>
      <source>Show %1 in the Files tab</source>
      <translation>Afficher %1 dans l’onglet Fichiers</translation>
    </message>
    <message numerus="yes">
      <source>and %Ln more file(s)</source>
      <translation>
        <numerusform>et %Ln autre fichier</numerusform>
        <numerusform>et %Ln autres fichiers</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChartControls</name>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>Classes</translation>
    </message>
    <message>
      <source>Calculate</source>
      <translation>Calculer</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Catégories</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>Grouper par</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Nombre de lignes</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Période</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valeurs</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>Axe X</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Axe Y</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartExport</name>
    <message>
      <source>Column</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <source>First quartile</source>
      <translation>Premier quartile</translation>
    </message>
    <message>
      <source>From</source>
      <translation>De</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Moustache inférieure</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Valeurs aberrantes</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Troisième quartile</translation>
    </message>
    <message>
      <source>To</source>
      <translation>À</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Moustache supérieure</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartLegend</name>
    <message>
      <source>Legend</source>
      <translation>Légende</translation>
    </message>
    <message>
      <source>Show or hide %1</source>
      <translation>Afficher ou masquer %1</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartReader</name>
    <message>
      <source>This chart cannot be shown: “%1” in its description is damaged or too large.</source>
      <translation>Impossible d’afficher ce graphique : l’élément « %1 » de sa description est endommagé ou trop volumineux.</translation>
    </message>
    <message>
      <source>This chart was made by a newer version of Assay.</source>
      <translation>Ce graphique a été créé par une version plus récente d’Assay.</translation>
    </message>
    <message>
      <source>Update Assay to see it.</source>
      <translation>Mettez Assay à jour pour le voir.</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTab</name>
    <message>
      <source>%1 of %2, as filtered under Data</source>
      <translation>%1 sur %2, selon le filtre de « Données »</translation>
    </message>
    <message>
      <source>Add a file, and a first chart of it appears here.</source>
      <translation>Ajoutez un fichier pour voir ici un premier graphique.</translation>
    </message>
    <message>
      <source>Drawing the chart…</source>
      <translation>Tracé du graphique…</translation>
    </message>
    <message>
      <source>Nothing to chart yet</source>
      <translation>Rien à représenter pour l’instant</translation>
    </message>
    <message>
      <source>This chart cannot be drawn</source>
      <translation>Impossible de tracer ce graphique</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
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
      <translation>Premier quartile</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>Moustache inférieure</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Valeurs aberrantes</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Part</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>Troisième quartile</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>Moustache supérieure</translation>
    </message>
    <message>
      <source>Week of %1</source>
      <translation>Semaine du %1</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTitlesEditor</name>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Catégories</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>Titles</source>
      <translation>Titres</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valeurs</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>Axe X</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Axe Y</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartView</name>
    <message>
      <source>Chart</source>
      <translation>Graphique</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy chart</source>
      <translation>Copier le graphique</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>Image PNG (*.png)</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>Image SVG (*.svg)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>Enregistrer en PNG…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>Enregistrer en SVG…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>Enregistrer le graphique</translation>
    </message>
    <message>
      <source>This chart cannot be shown: its image is damaged or has more than 48 million pixels.</source>
      <translation>Impossible d’afficher ce graphique : son image est endommagée ou dépasse 48 millions de pixels.</translation>
    </message>
    <message>
      <source>This chart has no SVG version. Save it as PNG.</source>
      <translation>Ce graphique n’a pas de version SVG. Enregistrez-le en PNG.</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Agrandir</translation>
    </message>
    <message>
      <source>Zoom chart</source>
      <translation>Agrandir le graphique</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>graphique</translation>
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
      <translation>Taille réelle</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Graphique</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Ajuster</translation>
    </message>
    <message>
      <source>Fit to the window</source>
      <translation>Ajuster à la fenêtre</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Zoom avant</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Zoom arrière</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartWords</name>
    <message>
      <source>%1 against %2</source>
      <translation>%1 en fonction de %2</translation>
    </message>
    <message>
      <source>%1 by %2</source>
      <translation>%1 par %2</translation>
    </message>
    <message>
      <source>%1 by day</source>
      <translation>%1 par jour</translation>
    </message>
    <message>
      <source>%1 by hour</source>
      <translation>%1 par heure</translation>
    </message>
    <message>
      <source>%1 by minute</source>
      <translation>%1 par minute</translation>
    </message>
    <message>
      <source>%1 by month</source>
      <translation>%1 par mois</translation>
    </message>
    <message>
      <source>%1 by quarter</source>
      <translation>%1 par trimestre</translation>
    </message>
    <message>
      <source>%1 by second</source>
      <translation>%1 par seconde</translation>
    </message>
    <message>
      <source>%1 by week</source>
      <translation>%1 par semaine</translation>
    </message>
    <message>
      <source>%1 by year</source>
      <translation>%1 par année</translation>
    </message>
    <message>
      <source>%1 chart: %2.</source>
      <translation>Graphique (%1) : %2.</translation>
    </message>
    <message>
      <source>%1 does not hold numbers.</source>
      <translation>%1 ne contient pas de nombres.</translation>
    </message>
    <message>
      <source>%1 over time</source>
      <translation>%1 au fil du temps</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 à %2</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1: highest %2 at %3, lowest %4 at %5.</source>
      <translation>%1 : maximum de %2 pour %3, minimum de %4 pour %5.</translation>
    </message>
    <message>
      <source>%1: highest median %2 at %3, lowest %4 at %5.</source>
      <translation>%1 : médiane la plus haute %2 pour %3, la plus basse %4 pour %5.</translation>
    </message>
    <message>
      <source>%1B</source>
      <translation>%1 Md</translation>
    </message>
    <message>
      <source>%1M</source>
      <translation>%1 M</translation>
    </message>
    <message>
      <source>%1T</source>
      <translation>%1 Bn</translation>
    </message>
    <message>
      <source>%1k</source>
      <translation>%1 k</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>(manquant)</translation>
    </message>
    <message>
      <source>(other)</source>
      <translation>(autres)</translation>
    </message>
    <message>
      <source>A pie cannot show the negative totals of %1.</source>
      <translation>Un graphique en secteurs ne peut pas montrer les totaux négatifs de %1.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>Barres</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>Boîtes</translation>
    </message>
    <message>
      <source>Choose a bar chart.</source>
      <translation>Choisissez un graphique en barres.</translation>
    </message>
    <message>
      <source>Choose a longer period, or a line chart.</source>
      <translation>Choisissez une période plus longue ou une courbe.</translation>
    </message>
    <message>
      <source>Choose another column.</source>
      <translation>Choisissez une autre colonne.</translation>
    </message>
    <message>
      <source>Choose other columns, or another kind.</source>
      <translation>Choisissez d’autres colonnes ou un autre type.</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Count of %1</source>
      <translation>Nombre de %1</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Jour</translation>
    </message>
    <message>
      <source>Distinct count</source>
      <translation>Nombre de valeurs distinctes</translation>
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation>Valeurs distinctes de %1</translation>
    </message>
    <message>
      <source>Distribution of %1</source>
      <translation>Distribution de %1</translation>
    </message>
    <message>
      <source>Each row</source>
      <translation>Chaque ligne</translation>
    </message>
    <message>
      <source>Filter out the largest.</source>
      <translation>Excluez les plus grandes à l’aide d’un filtre.</translation>
    </message>
    <message>
      <source>Filter the table, or choose a column with fewer different values.</source>
      <translation>Filtrez la table ou choisissez une colonne ayant moins de valeurs distinctes.</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>Histogramme</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>Heure</translation>
    </message>
    <message>
      <source>Left out: %1 where %2 is not finite.</source>
      <translation>Hors graphique : %1 avec une valeur non finie dans %2.</translation>
    </message>
    <message>
      <source>Left out: %1 without a value in %2.</source>
      <translation>Hors graphique : %1 sans valeur dans %2.</translation>
    </message>
    <message>
      <source>Line</source>
      <comment>chart</comment>
      <translation>Courbe</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Maximum of %1</source>
      <translation>Maximum de %1</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Moyenne</translation>
    </message>
    <message>
      <source>Mean of %1</source>
      <translation>Moyenne de %1</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Median of %1</source>
      <translation>Médiane de %1</translation>
    </message>
    <message>
      <source>Medians and quartiles are estimates.</source>
      <translation>Les médianes et les quartiles sont des estimations.</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Minimum of %1</source>
      <translation>Minimum de %1</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>Minute</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mois</translation>
    </message>
    <message>
      <source>Pie</source>
      <translation>Secteurs</translation>
    </message>
    <message>
      <source>Quarter</source>
      <translation>Trimestre</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>Nuage de points</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>Seconde</translation>
    </message>
    <message>
      <source>Showing %1 of %2 outliers, including the most extreme.</source>
      <translation>Affichage de %1 valeurs aberrantes sur %2, dont les plus extrêmes.</translation>
    </message>
    <message>
      <source>Showing %1 of the %2 values of %3; (other) holds the rest.</source>
      <translation>Affichage de %1 des %2 valeurs de %3 ; (autres) regroupe le reste.</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>Somme</translation>
    </message>
    <message>
      <source>Sum of %1</source>
      <translation>Somme de %1</translation>
    </message>
    <message>
      <source>That makes %1 periods, and this kind of chart takes up to %2.</source>
      <translation>Cela fait %1 périodes, et ce type de graphique en accepte au plus %2.</translation>
    </message>
    <message>
      <source>The data covers only part of the first or last period.</source>
      <translation>Les données ne couvrent qu’une partie de la première ou de la dernière période.</translation>
    </message>
    <message>
      <source>The values are too large to chart.</source>
      <translation>Les valeurs sont trop grandes pour être représentées.</translation>
    </message>
    <message>
      <source>These columns do not suit this kind of chart.</source>
      <translation>Ces colonnes ne conviennent pas à ce type de graphique.</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points, keeping the peaks and troughs.</source>
      <translation>Réduit à %1 points sur %2, en conservant les pics et les creux.</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points: a sample, and the outlying ones.</source>
      <translation>Réduit à %1 points sur %2 : un échantillon et les points isolés.</translation>
    </message>
    <message>
      <source>This chart needs more memory than there is.</source>
      <translation>Ce graphique demande plus de mémoire qu’il n’y en a.</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>Semaine</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Année</translation>
    </message>
  </context>
  <context>
    <name>assay::ChatPane</name>
    <message numerus="yes">
      <source>%n step(s) are stale.</source>
      <translation>
        <numerusform>%n étape est obsolète.</numerusform>
        <numerusform>%n étapes sont obsolètes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a key</source>
      <translation>Ajouter une clé</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>Il faut une clé Claude pour poser des questions.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Nouvelle conversation</translation>
    </message>
    <message>
      <source>Python and SQL work without it.</source>
      <translation>Python et SQL fonctionnent sans elle.</translation>
    </message>
    <message>
      <source>Refresh steps</source>
      <translation>Actualiser les étapes</translation>
    </message>
    <message>
      <source>Show or hide the data</source>
      <translation>Afficher ou masquer les données</translation>
    </message>
    <message>
      <source>Show or hide the sidebar</source>
      <translation>Afficher ou masquer la barre latérale</translation>
    </message>
    <message>
      <source>Unlock it</source>
      <translation>Déverrouiller</translation>
    </message>
    <message>
      <source>Your Claude key is locked.</source>
      <translation>Votre clé Claude est verrouillée.</translation>
    </message>
  </context>
  <context>
    <name>assay::CheckList</name>
    <message>
      <source>Failed the self-test</source>
      <translation>Autotest échoué</translation>
    </message>
    <message>
      <source>In force</source>
      <translation>En vigueur</translation>
    </message>
    <message>
      <source>Passed the self-test</source>
      <translation>Autotest réussi</translation>
    </message>
    <message>
      <source>Weaker than usual</source>
      <translation>Plus faible que d’habitude</translation>
    </message>
  </context>
  <context>
    <name>assay::ChipBar</name>
    <message>
      <source>Clear all</source>
      <translation>Tout effacer</translation>
    </message>
    <message>
      <source>Filters and sorting</source>
      <translation>Filtres et tri</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Retirer %1</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Changes</source>
      <translation>Modifications</translation>
    </message>
    <message>
      <source>JavaScript code</source>
      <translation>Code JavaScript</translation>
    </message>
    <message>
      <source>Python code</source>
      <translation>Code Python</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>Requête SQL</translation>
    </message>
    <message>
      <source>Shell command</source>
      <translation>Commande shell</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>Pour quitter l’éditeur, appuyez sur Échap puis sur Tab.</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnChooser</name>
    <message>
      <source>Choose columns</source>
      <translation>Choisir des colonnes</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Nombre de lignes</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Exécuter</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnHeader</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Masquée à Claude</translation>
    </message>
  </context>
  <context>
    <name>assay::Composer</name>
    <message>
      <source>%1 so far</source>
      <translation>%1 jusqu’ici</translation>
    </message>
    <message>
      <source>ANTHROPIC_MODEL sets the model</source>
      <translation>ANTHROPIC_MODEL impose le modèle</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>Ajouter des données</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Question</translation>
    </message>
    <message>
      <source>Ask about your data, or drop a file here</source>
      <translation>Interrogez vos données ou déposez un fichier ici</translation>
    </message>
    <message>
      <source>Automatic (newest Sonnet)</source>
      <translation>Automatique (dernier Sonnet)</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Premières étapes</translation>
    </message>
    <message>
      <source>Mode: %1</source>
      <translation>Mode : %1</translation>
    </message>
    <message>
      <source>Model: %1</source>
      <translation>Modèle : %1</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python: load("name") gives a table</source>
      <translation>Python : load("nom") renvoie une table</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Exécuter</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>SQL: every table can be queried by its name</source>
      <translation>SQL : chaque table s’interroge par son nom</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Envoyer</translation>
    </message>
    <message>
      <source>Sonnet</source>
      <translation>Sonnet</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>Votre code</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>Votre question</translation>
    </message>
  </context>
  <context>
    <name>assay::ConsoleView</name>
    <message>
      <source>Copy all output</source>
      <translation>Copier toute la sortie</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Sortie</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Tout afficher</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Afficher moins</translation>
    </message>
  </context>
  <context>
    <name>assay::ContainerPanel</name>
    <message>
      <source>A conversation can run its code in a container that has no network. Choose that on the conversation's badge.</source>
      <translation>Une conversation peut exécuter son code dans un conteneur sans réseau. Choisissez-le sur le badge de la conversation.</translation>
    </message>
    <message>
      <source>Assay never downloads an image by itself. Building one downloads Debian and the packages, and needs about 1.5 GB of disk.</source>
      <translation>Assay ne télécharge jamais d’image de lui-même. En construire une télécharge Debian et les paquets, et demande environ 1,5 Go de disque.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <source>Build image</source>
      <translation>Construire l’image</translation>
    </message>
    <message>
      <source>Building the image…</source>
      <translation>Construction de l’image…</translation>
    </message>
    <message>
      <source>Building: %1</source>
      <translation>Construction : %1</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Annulé.</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Moteur</translation>
    </message>
    <message>
      <source>Engine options</source>
      <translation>Options du moteur</translation>
    </message>
    <message>
      <source>Found %1 at %2.</source>
      <translation>%1 a été trouvé à l’emplacement %2.</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>Image</translation>
    </message>
    <message>
      <source>Seldom needed. For example: %1</source>
      <translation>Rarement nécessaires. Par exemple : %1</translation>
    </message>
    <message>
      <source>Starting a container…</source>
      <translation>Démarrage d’un conteneur…</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Tester</translation>
    </message>
    <message>
      <source>The container works.</source>
      <translation>Le conteneur fonctionne.</translation>
    </message>
    <message>
      <source>This engine sets no cap on memory, so only measuring limits it.</source>
      <translation>Ce moteur ne plafonne pas la mémoire ; seule la mesure la limite.</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>Le nom d’une conversation ne peut pas être vide.</translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>Posez de nouveau la question.</translation>
    </message>
    <message>
      <source>Filter it first, or choose a larger profile.</source>
      <translation>Filtrez-la d’abord ou choisissez un profil plus étendu.</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>S’il s’agit de données, enregistrez-les dans un fichier et ajoutez-le.</translation>
    </message>
    <message>
      <source>Remove it, or attach it again.</source>
      <translation>Retirez-la ou joignez-la de nouveau.</translation>
    </message>
    <message>
      <source>Run it again from its card, or show the table in a new step.</source>
      <translation>Relancez-la depuis sa carte, ou affichez la table dans une nouvelle étape.</translation>
    </message>
    <message>
      <source>Stopped before it began.</source>
      <translation>Arrêté avant de commencer.</translation>
    </message>
    <message>
      <source>That question is not part of this branch.</source>
      <translation>Cette question ne fait pas partie de cette branche.</translation>
    </message>
    <message>
      <source>That step is not part of this branch.</source>
      <translation>Cette étape ne fait pas partie de cette branche.</translation>
    </message>
    <message>
      <source>That suggestion is no longer open.</source>
      <translation>Cette suggestion n’est plus en attente.</translation>
    </message>
    <message>
      <source>The view was attached before the privacy settings were tightened.</source>
      <translation>La vue a été jointe avant le renforcement des réglages de confidentialité.</translation>
    </message>
    <message>
      <source>There is no unfinished answer to continue.</source>
      <translation>Il n’y a aucune réponse inachevée à poursuivre.</translation>
    </message>
    <message>
      <source>There is nothing to send.</source>
      <translation>Il n’y a rien à envoyer.</translation>
    </message>
    <message>
      <source>This answer was begun before the privacy settings were tightened.</source>
      <translation>Cette réponse a été commencée avant le renforcement des réglages de confidentialité.</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>Cette conversation est occupée.</translation>
    </message>
    <message>
      <source>This has %1 characters, and the limit is %2.</source>
      <translation>Ce texte compte %1 caractères, et la limite est de %2.</translation>
    </message>
    <message>
      <source>This step wrote to the persistent workspace, and would do so again.</source>
      <translation>Cette étape a écrit dans le dossier de travail permanent et le ferait de nouveau.</translation>
    </message>
    <message>
      <source>This table could not be written out for the grid. The %1 profile allows %2 for that.</source>
      <translation>Impossible d’écrire cette table pour la grille. Le profil %1 autorise %2 pour cela.</translation>
    </message>
    <message>
      <source>Wait for it, or press Stop.</source>
      <translation>Patientez ou cliquez sur « Arrêter ».</translation>
    </message>
  </context>
  <context>
    <name>assay::ConversationStore</name>
    <message>
      <source>There is no conversation %1.</source>
      <translation>La conversation %1 n’existe pas.</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileEditor</name>
    <message>
      <source>A folder’s path</source>
      <translation>Chemin d’un dossier</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>Domaines autorisés</translation>
    </message>
    <message>
      <source>At once, counting Python itself</source>
      <translation>À la fois, Python compris</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>Parcourir…</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>Processeur</translation>
    </message>
    <message>
      <source>Code can read all that is in them, and what it prints goes to Claude.</source>
      <translation>Le code peut lire tout ce qu’ils contiennent, et ce qu’il affiche va à Claude.</translation>
    </message>
    <message>
      <source>Code can send your data to these domains.</source>
      <translation>Le code peut envoyer vos données à ces domaines.</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disque</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>Dossiers supplémentaires</translation>
    </message>
    <message>
      <source>Give its whole path.</source>
      <translation>Indiquez son chemin complet.</translation>
    </message>
    <message>
      <source>MB for code and its variables</source>
      <translation>Mo pour le code et ses variables</translation>
    </message>
    <message>
      <source>MB in the workspace</source>
      <translation>Mo dans le dossier de travail</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Mémoire</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>Aucun plafond</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>Processus</translation>
    </message>
    <message>
      <source>Seconds for each step</source>
      <translation>Secondes par étape</translation>
    </message>
    <message>
      <source>Seconds of processor time for each step</source>
      <translation>Secondes de temps processeur par étape</translation>
    </message>
    <message>
      <source>There is no folder at %1.</source>
      <translation>Il n’y a pas de dossier à %1.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>To use this profile, choose Custom on a conversation’s badge. A change restarts Python in the conversations that use it.</source>
      <translation>Pour utiliser ce profil, choisissez Personnalisé sur le badge d’une conversation. Un changement redémarre Python dans les conversations qui l’utilisent.</translation>
    </message>
    <message>
      <source>With none, code stays offline.</source>
      <translation>Sans aucun domaine, le code reste hors ligne.</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileList</name>
    <message>
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Retirer %1</translation>
    </message>
    <message>
      <source>The list is full. It holds %1 entries.</source>
      <translation>La liste est pleine. Elle contient %1 entrées.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Press Enter to read a cell in full, and the menu key to sort or filter its column.</source>
      <translation>Appuyez sur Entrée pour lire une cellule en entier, et sur la touche Menu pour trier ou filtrer sa colonne.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation>Impossible de lire %1</translation>
    </message>
    <message>
      <source>Back to the conversation</source>
      <translation>Revenir à la conversation</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Graphique</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Column description</source>
      <translation>Description de la colonne</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Données</translation>
    </message>
    <message>
      <source>Describe %1</source>
      <translation>Décrire %1</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Drop a file on the window to see its rows here.</source>
      <translation>Déposez un fichier sur la fenêtre pour voir ses lignes ici.</translation>
    </message>
    <message>
      <source>Fill the window</source>
      <translation>Occuper toute la fenêtre</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>Pas encore de données</translation>
    </message>
    <message>
      <source>Open a project first, to keep the table in.</source>
      <translation>Ouvrez d’abord un projet où conserver la table.</translation>
    </message>
    <message>
      <source>Profiling the columns… %L1%</source>
      <translation>Profilage des colonnes… %L1 %</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Lecture de %1…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>The result of “%1”.</source>
      <translation>Le résultat de « %1 ».</translation>
    </message>
    <message>
      <source>The variable %1, as it was when you opened it.</source>
      <translation>La variable %1, telle qu’elle était à son ouverture.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vues</translation>
    </message>
    <message>
      <source>What it means, and its unit. Claude reads this.</source>
      <translation>Sa signification et son unité. Claude lit ce texte.</translation>
    </message>
  </context>
  <context>
    <name>assay::DataService</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>Impossible d’écrire %1 : %2.</translation>
    </message>
    <message>
      <source>A page cannot have a negative position or size.</source>
      <translation>Une page ne peut pas avoir une position ou une taille négative.</translation>
    </message>
    <message>
      <source>The data service gave a malformed table.</source>
      <translation>Le service de données a renvoyé une table mal formée.</translation>
    </message>
    <message>
      <source>The data service stopped while reading %1. %2</source>
      <translation>Le service de données s’est arrêté pendant la lecture de %1. %2</translation>
    </message>
    <message>
      <source>The data service stopped while writing %1. %2</source>
      <translation>Le service de données s’est arrêté en écrivant %1. %2</translation>
    </message>
    <message>
      <source>The request could not be sent to the data service.</source>
      <translation>Impossible d’envoyer la requête au service de données.</translation>
    </message>
    <message>
      <source>Try again.</source>
      <translation>Réessayez.</translation>
    </message>
  </context>
  <context>
    <name>assay::DocumentView</name>
    <message>
      <source>From here on, the preview shows only code. Other parts: %L1.</source>
      <translation>À partir d’ici, l’aperçu ne montre que le code. Autres parties : %L1.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <source>The preview ends here. Parts that follow: %L1.</source>
      <translation>L’aperçu s’arrête ici. Parties qui suivent : %L1.</translation>
    </message>
  </context>
  <context>
    <name>assay::Download</name>
    <message>
      <source>Another download is running.</source>
      <translation>Un autre téléchargement est en cours.</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>Attendez qu’elle finisse ou annulez-la.</translation>
    </message>
  </context>
  <context>
    <name>assay::EventLog</name>
    <message>
      <source>Conversation %1 has no event %2.</source>
      <translation>La conversation %1 n’a pas d’événement %2.</translation>
    </message>
    <message>
      <source>The event is nested too deeply to be stored.</source>
      <translation>L’événement est trop imbriqué pour être enregistré.</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>La conversation %1 n’existe pas.</translation>
    </message>
    <message>
      <source>event %1 cannot be read</source>
      <translation>l’événement %1 est illisible</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>« %1 » n’est pas le nom d’une sortie enregistrée.</translation>
    </message>
  </context>
  <context>
    <name>assay::ExportDialog</name>
    <message>
      <source>A summary, a sheet for each table and chart, and the method.</source>
      <translation>Un résumé, une feuille par table et par graphique, et la méthode.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Data that it includes</source>
      <translation>Données incluses</translation>
    </message>
    <message>
      <source>Encrypt with a passphrase</source>
      <translation>Chiffrer avec une phrase secrète</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Classeur Excel</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Include hidden columns</source>
      <translation>Inclure les colonnes masquées</translation>
    </message>
    <message>
      <source>Include the code</source>
      <translation>Inclure le code</translation>
    </message>
    <message>
      <source>Include the data</source>
      <translation>Inclure les données</translation>
    </message>
    <message>
      <source>Jupyter notebook</source>
      <translation>Notebook Jupyter</translation>
    </message>
    <message>
      <source>Keep it brief</source>
      <translation>Version courte</translation>
    </message>
    <message>
      <source>Numbered pages, with a list of the traced figures.</source>
      <translation>Des pages numérotées, avec la liste des chiffres retracés.</translation>
    </message>
    <message>
      <source>One file for any browser. A click on a figure shows its receipt, also offline.</source>
      <translation>Un seul fichier, pour tout navigateur. Un clic sur un chiffre affiche son justificatif, même hors ligne.</translation>
    </message>
    <message>
      <source>Only the text, charts and short tables.</source>
      <translation>Seulement le texte, les graphiques et les tableaux courts.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>Préparation de l’aperçu…</translation>
    </message>
    <message>
      <source>Python script</source>
      <translation>Script Python</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>Recette</translation>
    </message>
    <message>
      <source>Runs again without Claude: on next month's files, or to check each figure.</source>
      <translation>Se relance sans Claude : sur les fichiers du mois suivant, ou pour contrôler chaque chiffre.</translation>
    </message>
    <message>
      <source>Runs without Assay, from a zip file of the data that is saved beside it.</source>
      <translation>S’exécute sans Assay, à partir d’un fichier zip des données enregistré à côté.</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>Enregistré sous %1.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message>
      <source>The name must end in .%1.</source>
      <translation>Le nom doit se terminer par .%1.</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>La même, de nouveau</translation>
    </message>
    <message>
      <source>The two passphrases differ.</source>
      <translation>Les deux phrases secrètes diffèrent.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Page web</translation>
    </message>
  </context>
  <context>
    <name>assay::Fetcher</name>
    <message>
      <source>Cancelled. Nothing was installed.</source>
      <translation>Annulé. Rien n’a été installé.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileActions</name>
    <message>
      <source>%1 is not available, so nothing was copied.</source>
      <translation>%1 n’est pas disponible ; rien n’a été copié.</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>Ajouter comme table</translation>
    </message>
    <message>
      <source>Add with all columns hidden?</source>
      <translation>Ajouter avec toutes les colonnes masquées ?</translation>
    </message>
    <message>
      <source>At most %1 can be dragged out at once.</source>
      <translation>Vous pouvez faire glisser au plus %1 à la fois.</translation>
    </message>
    <message>
      <source>Choose the persistent workspace</source>
      <translation>Choisir le dossier de travail permanent</translation>
    </message>
    <message>
      <source>Columns are hidden in this project. Code reads a workspace's files whole, so Claude can see any hidden values that they hold.</source>
      <translation>Des colonnes sont masquées dans ce projet. Le code lit en entier les fichiers d’un dossier de travail ; Claude peut donc voir les valeurs masquées qu’ils contiennent.</translation>
    </message>
    <message>
      <source>Copy in</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy into %1</source>
      <translation>Copier dans %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
      <source>Delete %Ln item(s)?</source>
      <translation>
        <numerusform>Supprimer %Ln élément ?</numerusform>
        <numerusform>Supprimer %Ln éléments ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete all</source>
      <translation>Tout supprimer</translation>
    </message>
    <message>
      <source>Everything in this folder goes to the trash, whoever put it there. The folder and the tables stay.</source>
      <translation>Tout le contenu de ce dossier est mis à la corbeille, peu importe qui l’y a placé. Le dossier et les tables sont conservés.</translation>
    </message>
    <message>
      <source>Everything in this folder is deleted for good, whoever put it there. This cannot be undone.</source>
      <translation>Tout le contenu de ce dossier est supprimé définitivement, peu importe qui l’y a placé. Cette action est irréversible.</translation>
    </message>
    <message>
      <source>Files of the persistent workspace go to the trash. Those of the temporary one are deleted for good.</source>
      <translation>Les fichiers du dossier de travail permanent sont mis à la corbeille. Ceux du dossier temporaire sont supprimés définitivement.</translation>
    </message>
    <message>
      <source>Its files are deleted for good, and Python forgets its variables. The conversation and the tables stay.</source>
      <translation>Ses fichiers sont supprimés définitivement et Python oublie ses variables. La conversation et les tables sont conservées.</translation>
    </message>
    <message>
      <source>Let code read these files?</source>
      <translation>Autoriser le code à lire ces fichiers ?</translation>
    </message>
    <message>
      <source>Move all to the trash</source>
      <translation>Tout mettre à la corbeille</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>Impossible d’ouvrir un gestionnaire de fichiers.</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Réinitialiser</translation>
    </message>
    <message>
      <source>Reset the persistent workspace?</source>
      <translation>Réinitialiser le dossier de travail permanent ?</translation>
    </message>
    <message>
      <source>Reset the temporary workspace?</source>
      <translation>Réinitialiser le dossier de travail temporaire ?</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>Enregistrer une copie</translation>
    </message>
    <message>
      <source>Save a copy instead.</source>
      <translation>Enregistrez plutôt une copie.</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>Enregistré sous %1.</translation>
    </message>
    <message numerus="yes">
      <source>The copy is complete, except for %Ln link(s) or special file(s).</source>
      <translation>
        <numerusform>La copie est complète, sauf %Ln lien ou fichier spécial.</numerusform>
        <numerusform>La copie est complète, sauf %Ln liens ou fichiers spéciaux.</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>Le dossier est %1.</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>Cette action est irréversible.</translation>
    </message>
    <message>
      <source>This goes to the trash.</source>
      <translation>La sélection sera mise à la corbeille.</translation>
    </message>
    <message>
      <source>This workspace is withheld from code, so the table's columns start out hidden from Claude. You can show them from their menus in the grid.</source>
      <translation>Ce dossier de travail est interdit au code ; les colonnes de la table sont donc d’abord masquées pour Claude. Vous pouvez les lui montrer depuis leurs menus dans la grille.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileCopier</name>
    <message>
      <source>Copying %1… %2</source>
      <translation>Copie de %1… %2</translation>
    </message>
    <message numerus="yes">
      <source>Copying %1… %2, and %Ln more</source>
      <translation>
        <numerusform>Copie de %1… %2, et %Ln autre</numerusform>
        <numerusform>Copie de %1… %2, et %Ln autres</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileGroupBanner</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>One table</source>
      <translation>Une seule table</translation>
    </message>
    <message>
      <source>Separate tables</source>
      <translation>Tables séparées</translation>
    </message>
    <message>
      <source>The %1 files in this folder have different columns: %2. How should they be added?</source>
      <translation>Les %1 fichiers de ce dossier ont des colonnes différentes : %2. Comment faut-il les ajouter ?</translation>
    </message>
    <message>
      <source>These %1 files look alike: %2. How should they be added?</source>
      <translation>Ces %1 fichiers se ressemblent : %2. Comment faut-il les ajouter ?</translation>
    </message>
  </context>
  <context>
    <name>assay::FilePreview</name>
    <message>
      <source>No preview</source>
      <translation>Aucun aperçu</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Image</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Start of the file</source>
      <translation>Début du fichier</translation>
    </message>
    <message>
      <source>The first rows are shown.</source>
      <translation>Les premières lignes sont affichées.</translation>
    </message>
  </context>
  <context>
    <name>assay::FileTree</name>
    <message>
      <source>Files</source>
      <translation>Fichiers</translation>
    </message>
    <message>
      <source>The folder is not available.</source>
      <translation>Le dossier n’est pas disponible.</translation>
    </message>
  </context>
  <context>
    <name>assay::FilesTab</name>
    <message>
      <source>%1 is no longer in the workspace, or is not listed.</source>
      <translation>%1 n’est plus dans le dossier de travail, ou n’est pas listé.</translation>
    </message>
    <message>
      <source>%1 is not available, so code runs without it. Connect or mount its drive, or choose another folder.</source>
      <translation>%1 n’est pas disponible ; le code s’exécute donc sans lui. Connectez ou montez son disque, ou choisissez un autre dossier.</translation>
    </message>
    <message>
      <source>%1 is slow to answer. If it is a network folder, check the connection.</source>
      <translation>%1 tarde à répondre. S’il s’agit d’un dossier réseau, vérifiez la connexion.</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>Ajouter un dossier…</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>Ajouter comme table</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
      <source>Allow</source>
      <translation>Autoriser</translation>
    </message>
    <message>
      <source>Code can write</source>
      <translation>Le code peut écrire</translation>
    </message>
    <message>
      <source>Columns are hidden, and the persistent workspace may hold their values. Code cannot read it until you allow that.</source>
      <translation>Des colonnes sont masquées, et le dossier de travail permanent peut contenir leurs valeurs. Le code ne peut pas le lire tant que vous ne l’autorisez pas.</translation>
    </message>
    <message>
      <source>Delete for good…</source>
      <translation>Supprimer définitivement…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Fichiers</translation>
    </message>
    <message>
      <source>Into %1</source>
      <translation>Vers %1</translation>
    </message>
    <message>
      <source>More for this file</source>
      <translation>Plus d’actions pour ce fichier</translation>
    </message>
    <message>
      <source>Not available</source>
      <translation>Indisponible</translation>
    </message>
    <message>
      <source>Read-only to code</source>
      <translation>Lecture seule pour le code</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>Enregistrer une copie…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>Afficher le dossier</translation>
    </message>
    <message>
      <source>What you drag is copied first. Hold the button until that is done, or save a copy.</source>
      <translation>Ce que vous faites glisser est d’abord copié. Maintenez le bouton enfoncé jusqu’à la fin, ou enregistrez une copie.</translation>
    </message>
    <message>
      <source>Withheld from code</source>
      <translation>Interdit au code</translation>
    </message>
  </context>
  <context>
    <name>assay::FilterEditor</name>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Case and spaces count.</source>
      <translation>La casse et les espaces comptent.</translation>
    </message>
    <message>
      <source>Case is ignored.</source>
      <translation>La casse est ignorée.</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Condition</translation>
    </message>
    <message>
      <source>End value</source>
      <translation>Valeur de fin</translation>
    </message>
    <message>
      <source>Enter a date, such as %1.</source>
      <translation>Saisissez une date, par exemple %1.</translation>
    </message>
    <message>
      <source>Enter a day or a moment, such as %1.</source>
      <translation>Saisissez une date, avec ou sans heure, par exemple %1.</translation>
    </message>
    <message>
      <source>Enter a number, such as %1.</source>
      <translation>Saisissez un nombre, par exemple %1.</translation>
    </message>
    <message>
      <source>Enter a time, such as %1.</source>
      <translation>Saisissez une heure, par exemple %1.</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>Filtrer les lignes</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>contient</translation>
    </message>
    <message>
      <source>does not contain</source>
      <translation>ne contient pas</translation>
    </message>
    <message>
      <source>ends with</source>
      <translation>se termine par</translation>
    </message>
    <message>
      <source>is</source>
      <translation>est</translation>
    </message>
    <message>
      <source>is after</source>
      <translation>est après</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>vaut au moins</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>vaut au plus</translation>
    </message>
    <message>
      <source>is before</source>
      <translation>est avant</translation>
    </message>
    <message>
      <source>is between</source>
      <translation>est entre</translation>
    </message>
    <message>
      <source>is between, without the end</source>
      <translation>est entre (fin exclue)</translation>
    </message>
    <message>
      <source>is false</source>
      <translation>est faux</translation>
    </message>
    <message>
      <source>is less than</source>
      <translation>est inférieur à</translation>
    </message>
    <message>
      <source>is missing</source>
      <translation>n’a pas de valeur</translation>
    </message>
    <message>
      <source>is more than</source>
      <translation>est supérieur à</translation>
    </message>
    <message>
      <source>is not</source>
      <translation>n’est pas</translation>
    </message>
    <message>
      <source>is not after</source>
      <translation>n’est pas après</translation>
    </message>
    <message>
      <source>is not before</source>
      <translation>n’est pas avant</translation>
    </message>
    <message>
      <source>is not missing</source>
      <translation>a une valeur</translation>
    </message>
    <message>
      <source>is true</source>
      <translation>est vrai</translation>
    </message>
    <message>
      <source>occurs more than once</source>
      <translation>apparaît plusieurs fois</translation>
    </message>
    <message>
      <source>starts with</source>
      <translation>commence par</translation>
    </message>
  </context>
  <context>
    <name>assay::GridFooter</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
      <source>%n to check</source>
      <translation>
        <numerusform>%n à vérifier</numerusform>
        <numerusform>%n à vérifier</numerusform>
      </translation>
    </message>
    <message>
      <source>Count %1</source>
      <translation>Nombre %1</translation>
    </message>
    <message>
      <source>Count %1 · Sum %2 · Mean %3</source>
      <translation>Nombre %1 · Somme %2 · Moyenne %3</translation>
    </message>
    <message>
      <source>Filtering…</source>
      <translation>Filtrage…</translation>
    </message>
    <message>
      <source>Sorting…</source>
      <translation>Tri…</translation>
    </message>
    <message>
      <source>The others are marked in their columns’ headers.</source>
      <translation>Les autres sont signalés dans l’en-tête de leur colonne.</translation>
    </message>
  </context>
  <context>
    <name>assay::GridView</name>
    <message>
      <source>Select all</source>
      <translation>Tout sélectionner</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>manquant</translation>
    </message>
  </context>
  <context>
    <name>assay::HttpCall</name>
    <message>
      <source>It is not a stream of events.</source>
      <translation>Ce n’est pas un flux d’événements.</translation>
    </message>
    <message>
      <source>The server was silent for %1.</source>
      <translation>Le serveur est resté muet pendant %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportBanners</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Options d’importation…</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>Lignes écartées</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Actualiser</translation>
    </message>
    <message>
      <source>Show all %1</source>
      <translation>Afficher les %1</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Afficher moins</translation>
    </message>
    <message>
      <source>Some of the original files have moved or are gone. This is the stored copy.</source>
      <translation>Certains fichiers d’origine ont été déplacés ou ont disparu. Ceci est la copie enregistrée.</translation>
    </message>
    <message>
      <source>The comma marks decimals</source>
      <translation>La virgule sépare les décimales</translation>
    </message>
    <message>
      <source>The day comes first</source>
      <translation>Le jour vient en premier</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>Le fichier a changé depuis sa lecture.</translation>
    </message>
    <message>
      <source>The files have changed since they were read.</source>
      <translation>Les fichiers ont changé depuis leur lecture.</translation>
    </message>
    <message>
      <source>The month comes first</source>
      <translation>Le mois vient en premier</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>Le fichier d’origine a été déplacé ou supprimé. Ceci est la copie enregistrée.</translation>
    </message>
    <message>
      <source>The point marks decimals</source>
      <translation>Le point sépare les décimales</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportOptionsDialog</name>
    <message>
      <source>%1 · This is the start of the file. Later rows may still change a type.</source>
      <translation>%1 · Ceci est le début du fichier. Les lignes suivantes peuvent encore changer un type.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln colonne</numerusform>
        <numerusform>%Ln colonnes</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <source>Import options for %1</source>
      <translation>Options d’importation de %1</translation>
    </message>
    <message>
      <source>Reset to guesses</source>
      <translation>Rétablir les valeurs détectées</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportProgressView</name>
    <message>
      <source>%1 could not be read</source>
      <translation>Impossible de lire %1</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Options d’importation…</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>Progression de l’importation</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Lecture de %1…</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportQueue</name>
    <message>
      <source>Reading… %1%</source>
      <translation>Lecture… %1 %</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>Lecture… %1 %, reste %2</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallCall</name>
    <message>
      <source>Claude's requests for packages are turned off in Settings.</source>
      <translation>Les demandes de paquets de Claude sont désactivées dans les Paramètres.</translation>
    </message>
    <message>
      <source>Nobody can approve an install on the command line.</source>
      <translation>Personne ne peut approuver une installation en ligne de commande.</translation>
    </message>
    <message>
      <source>To allow it, add: %1</source>
      <translation>Pour l’autoriser, ajoutez : %1</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallForm</name>
    <message>
      <source>A name, or name==version</source>
      <translation>Un nom, ou nom==version</translation>
    </message>
    <message>
      <source>Already installed.</source>
      <translation>Déjà installé.</translation>
    </message>
    <message>
      <source>Installed: %1.</source>
      <translation>Installé : %1.</translation>
    </message>
    <message>
      <source>Packages to install</source>
      <translation>Paquets à installer</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallOffer</name>
    <message>
      <source>Install and run again</source>
      <translation>Installer et relancer</translation>
    </message>
    <message>
      <source>This step needs a package that is not installed. The name is a guess from the import, so check it first.</source>
      <translation>Cette étape a besoin d’un paquet qui n’est pas installé. Le nom est déduit de l’import ; vérifiez-le d’abord.</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallRow</name>
    <message>
      <source>Check the spelling: anyone can publish a package. Its dependencies come with it, and run only in the sandbox.</source>
      <translation>Vérifiez l’orthographe : n’importe qui peut publier un paquet. Ses dépendances l’accompagnent et ne s’exécutent que dans le bac à sable.</translation>
    </message>
    <message>
      <source>Claude asked to install packages</source>
      <translation>Claude a demandé à installer des paquets</translation>
    </message>
    <message>
      <source>Claude asks to install packages</source>
      <translation>Claude demande à installer des paquets</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Motif de Claude : %1</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>Décliné</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installer</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>Installé</translation>
    </message>
    <message>
      <source>Not installed</source>
      <translation>Non installé</translation>
    </message>
  </context>
  <context>
    <name>assay::InteractiveChart</name>
    <message>
      <source>CSV file (*.csv)</source>
      <translation>Fichier CSV (*.csv)</translation>
    </message>
    <message>
      <source>Copy data</source>
      <translation>Copier les données</translation>
    </message>
    <message>
      <source>Copy or save chart</source>
      <translation>Copier ou enregistrer le graphique</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>Copier l’image</translation>
    </message>
    <message>
      <source>Edit titles</source>
      <translation>Modifier les titres</translation>
    </message>
    <message>
      <source>Nothing was saved. End the file's name in .png, .svg or .csv.</source>
      <translation>Rien n’a été enregistré. Le nom du fichier doit se terminer par .png, .svg ou .csv.</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>Image PNG (*.png)</translation>
    </message>
    <message>
      <source>Reset zoom</source>
      <translation>Réinitialiser le zoom</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>Image SVG (*.svg)</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>Enregistrer en PNG…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>Enregistrer en SVG…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>Enregistrer le graphique</translation>
    </message>
    <message>
      <source>Save data as CSV…</source>
      <translation>Enregistrer les données en CSV…</translation>
    </message>
    <message>
      <source>There are no rows to draw.</source>
      <translation>Il n’y a aucune ligne à représenter.</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Zoom avant</translation>
    </message>
    <message>
      <source>Zoom in, or drag across the chart</source>
      <translation>Zoomer, ou faire glisser sur le graphique</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>graphique</translation>
    </message>
  </context>
  <context>
    <name>assay::IsolationTrial</name>
    <message>
      <source>A systemd scope backs up the limits.</source>
      <translation>Un scope systemd renforce les limites.</translation>
    </message>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay n’a pas pu atteindre son propre port local : %1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not, even through the proxy.</source>
      <translation>Assay a joint son propre port local, mais pas le code, même par le proxy.</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not.</source>
      <translation>Assay a atteint son propre port local, mais pas le code.</translation>
    </message>
    <message>
      <source>Code reached a port outside the sandbox.</source>
      <translation>Le code a atteint un port hors du bac à sable.</translation>
    </message>
    <message>
      <source>Code read a file outside the sandbox.</source>
      <translation>Le code a lu un fichier hors du bac à sable.</translation>
    </message>
    <message>
      <source>Code read a shared file, but not one outside the sandbox.</source>
      <translation>Le code a lu un fichier partagé, mais pas un fichier hors du bac à sable.</translation>
    </message>
    <message>
      <source>Code read an extra folder, but could not write to it.</source>
      <translation>Le code a lu un dossier supplémentaire, mais n’a pas pu y écrire.</translation>
    </message>
    <message>
      <source>Code saw its own variables, but not one of Assay's.</source>
      <translation>Le code a vu ses propres variables, mais pas celles d’Assay.</translation>
    </message>
    <message>
      <source>Code saw one of Assay's environment variables.</source>
      <translation>Le code a vu une variable d’environnement d’Assay.</translation>
    </message>
    <message>
      <source>Code wrote outside its workspace.</source>
      <translation>Le code a écrit hors de son dossier de travail.</translation>
    </message>
    <message>
      <source>Code wrote to an extra folder.</source>
      <translation>Le code a écrit dans un dossier supplémentaire.</translation>
    </message>
    <message>
      <source>Code wrote to its workspace, but not to the tables or outside.</source>
      <translation>Le code a écrit dans son dossier de travail, mais pas dans les tables ni ailleurs.</translation>
    </message>
    <message>
      <source>No local port could be opened: %1</source>
      <translation>Impossible d’ouvrir un port local : %1</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>La tentative a échoué même là où elle est autorisée.</translation>
    </message>
  </context>
  <context>
    <name>assay::Kernel</name>
    <message>
      <source>Python was restarted, so all variables are gone.</source>
      <translation>Python a redémarré : toutes les variables sont perdues.</translation>
    </message>
    <message>
      <source>The code is longer than the limit of 16 MB.</source>
      <translation>Le code dépasse la limite de 16 Mo.</translation>
    </message>
    <message>
      <source>This step did not finish. The next one first rebuilds the variables of earlier steps.</source>
      <translation>Cette étape ne s’est pas terminée. La suivante reconstruit d’abord les variables des étapes précédentes.</translation>
    </message>
  </context>
  <context>
    <name>assay::KernelSession</name>
    <message>
      <source>The variables of earlier steps could not be rebuilt, because “%1” did not finish. %2</source>
      <translation>Impossible de reconstruire les variables des étapes précédentes, car « %1 » n’a pas abouti. %2</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyPanel</name>
    <message>
      <source>Checking…</source>
      <translation>Vérification…</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>Choisissez une phrase secrète</translation>
    </message>
    <message>
      <source>Claude API key</source>
      <translation>Clé d’API Claude</translation>
    </message>
    <message>
      <source>Connected. The key works.</source>
      <translation>Connecté. La clé fonctionne.</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>Oublier la clé</translation>
    </message>
    <message>
      <source>Keep in a protected file</source>
      <translation>Garder dans un fichier protégé</translation>
    </message>
    <message>
      <source>Keep in the system keychain</source>
      <translation>Garder dans le trousseau</translation>
    </message>
    <message>
      <source>Keep until Assay closes</source>
      <translation>Garder jusqu’à la fermeture</translation>
    </message>
    <message>
      <source>No system keychain was found.</source>
      <translation>Aucun trousseau système n’a été trouvé.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Paste another key to replace it</source>
      <translation>Collez une autre clé pour la remplacer</translation>
    </message>
    <message>
      <source>Paste your Claude API key</source>
      <translation>Collez votre clé d’API Claude</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>Enregistrer et tester</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>Tester la connexion</translation>
    </message>
    <message>
      <source>The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which overrides a saved one.</source>
      <translation>La clé provient d’ANTHROPIC_API_KEY ou d’ANTHROPIC_AUTH_TOKEN, qui prime sur une clé enregistrée.</translation>
    </message>
    <message>
      <source>The key was removed.</source>
      <translation>La clé a été supprimée.</translation>
    </message>
    <message>
      <source>The server answered, but lists no models.</source>
      <translation>Le serveur a répondu, mais ne propose aucun modèle.</translation>
    </message>
    <message>
      <source>This key needs a workspace id. Enter it above and test again.</source>
      <translation>Cette clé nécessite un ID d’espace de travail. Saisissez-le ci-dessus et testez de nouveau.</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Déverrouiller</translation>
    </message>
    <message>
      <source>Where to keep the key</source>
      <translation>Où conserver la clé</translation>
    </message>
    <message>
      <source>Workspace id</source>
      <translation>ID d’espace de travail</translation>
    </message>
    <message>
      <source>Workspace id, if your key needs one</source>
      <translation>ID d’espace de travail, si votre clé en exige un</translation>
    </message>
    <message>
      <source>Your key is in a passphrase-protected file.</source>
      <translation>Votre clé est dans un fichier protégé par une phrase secrète.</translation>
    </message>
    <message>
      <source>Your key is in a protected file. Enter its passphrase.</source>
      <translation>Votre clé est dans un fichier protégé. Saisissez sa phrase secrète.</translation>
    </message>
    <message>
      <source>Your key is in the system keychain.</source>
      <translation>Votre clé est dans le trousseau du système.</translation>
    </message>
    <message>
      <source>Your key is kept until Assay closes.</source>
      <translation>Votre clé est conservée jusqu’à la fermeture d’Assay.</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message>
      <source>%1 could not be removed: %2.</source>
      <translation>Impossible de supprimer %1 : %2.</translation>
    </message>
    <message>
      <source>The earlier key may still be stored in it.</source>
      <translation>L’ancienne clé y est peut-être encore enregistrée.</translation>
    </message>
    <message>
      <source>The key was changed in the meantime.</source>
      <translation>La clé a été modifiée entre-temps.</translation>
    </message>
    <message numerus="yes">
      <source>The passphrase needs at least %n character(s).</source>
      <translation>
        <numerusform>La phrase secrète doit compter au moins %n caractère.</numerusform>
        <numerusform>La phrase secrète doit compter au moins %n caractères.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::Keychain</name>
    <message>
      <source>Keep the key in a protected file or in memory.</source>
      <translation>Conservez la clé dans un fichier protégé ou en mémoire.</translation>
    </message>
    <message>
      <source>The keychain could not be used: %1</source>
      <translation>Impossible d’utiliser le trousseau : %1</translation>
    </message>
    <message>
      <source>The keychain did not answer.</source>
      <translation>Le trousseau n’a pas répondu.</translation>
    </message>
    <message>
      <source>The keychain is turned off.</source>
      <translation>Le trousseau est désactivé.</translation>
    </message>
  </context>
  <context>
    <name>assay::LimitTrial</name>
    <message numerus="yes">
      <source>%n process(es)</source>
      <translation>
        <numerusform>%n processus</numerusform>
        <numerusform>%n processus</numerusform>
      </translation>
    </message>
    <message>
      <source>Code started a thread, but could not start a process.</source>
      <translation>Le code a lancé un fil d’exécution, mais n’a pas pu lancer de processus.</translation>
    </message>
    <message>
      <source>Code that went past %1 was stopped.</source>
      <translation>Le code qui a dépassé %1 a été arrêté.</translation>
    </message>
    <message>
      <source>Code went past a limit of %1 and was not stopped.</source>
      <translation>Le code a dépassé une limite de %1 sans être arrêté.</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>La tentative a échoué même là où elle est autorisée.</translation>
    </message>
    <message>
      <source>The limit was lowered from %1 for this test.</source>
      <translation>La limite de %1 a été abaissée pour ce test.</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>À &amp;propos d’Assay</translation>
    </message>
    <message>
      <source>&amp;Audit log…</source>
      <translation>&amp;Journal d’audit…</translation>
    </message>
    <message>
      <source>&amp;Close window</source>
      <translation>&amp;Fermer la fenêtre</translation>
    </message>
    <message>
      <source>&amp;Conversation</source>
      <translation>&amp;Conversation</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copier</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>&amp;Données</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>É&amp;dition</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>&amp;Plein écran</translation>
    </message>
    <message>
      <source>&amp;Go to the message box</source>
      <translation>Aller à la &amp;zone de saisie</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;ide</translation>
    </message>
    <message>
      <source>&amp;Import options…</source>
      <translation>Options d’&amp;importation…</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation>Thème &amp;clair</translation>
    </message>
    <message>
      <source>&amp;New conversation</source>
      <translation>&amp;Nouvelle conversation</translation>
    </message>
    <message>
      <source>&amp;Normal text size</source>
      <translation>Taille de texte &amp;normale</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>C&amp;oller</translation>
    </message>
    <message>
      <source>&amp;Project</source>
      <translation>Pro&amp;jet</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>&amp;Renommer…</translation>
    </message>
    <message>
      <source>&amp;Search conversations</source>
      <translation>Rec&amp;hercher dans les conversations</translation>
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation>&amp;Paramètres…</translation>
    </message>
    <message>
      <source>&amp;Sidebar</source>
      <translation>&amp;Barre latérale</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>&amp;Arrêter</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>&amp;Table</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Affichage</translation>
    </message>
    <message>
      <source>&amp;What was sent…</source>
      <translation>Ce &amp;qui a été envoyé…</translation>
    </message>
    <message>
      <source>Add sa&amp;mple data</source>
      <translation>Ajouter des données d’e&amp;xemple</translation>
    </message>
    <message>
      <source>Assay has finished</source>
      <translation>Assay a terminé</translation>
    </message>
    <message>
      <source>Background commands end.</source>
      <translation>Les commandes en arrière-plan prennent fin.</translation>
    </message>
    <message>
      <source>Claude needs your approval</source>
      <translation>Claude a besoin de votre accord</translation>
    </message>
    <message>
      <source>Copy &amp;diagnostics</source>
      <translation>Copier le &amp;diagnostic</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Co&amp;uper</translation>
    </message>
    <message>
      <source>Dar&amp;k theme</source>
      <translation>Thème &amp;sombre</translation>
    </message>
    <message>
      <source>Data fills the &amp;window</source>
      <translation>Données dans toute la &amp;fenêtre</translation>
    </message>
    <message>
      <source>Diagnostics were copied. They hold no data, file names or key.</source>
      <translation>Le diagnostic a été copié. Il ne contient ni données, ni noms de fichier, ni clé.</translation>
    </message>
    <message>
      <source>Drop to add as a table</source>
      <translation>Déposez pour ajouter comme table</translation>
    </message>
    <message>
      <source>F&amp;iles</source>
      <translation>&amp;Fichiers</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Fichiers</translation>
    </message>
    <message>
      <source>Finish or cancel your edit before you change the text size.</source>
      <translation>Terminez ou annulez votre modification avant de changer la taille du texte.</translation>
    </message>
    <message>
      <source>La&amp;rger text</source>
      <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
      <source>Move to &amp;trash…</source>
      <translation>Mettre à la &amp;corbeille…</translation>
    </message>
    <message>
      <source>Open &amp;folder as one table…</source>
      <translation>Ouvrir un &amp;dossier comme une seule table…</translation>
    </message>
    <message>
      <source>Paste as ta&amp;ble</source>
      <translation>Coller comme ta&amp;ble</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Quit Assay?</source>
      <translation>Quitter Assay ?</translation>
    </message>
    <message>
      <source>Re&amp;fresh stale steps</source>
      <translation>Actualiser les étapes &amp;obsolètes</translation>
    </message>
    <message>
      <source>S&amp;maller text</source>
      <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
      <source>S&amp;ystem theme</source>
      <translation>Thème du s&amp;ystème</translation>
    </message>
    <message>
      <source>Se&amp;curity</source>
      <translation>Sécur&amp;ité</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Sécurité</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
      <source>Show &amp;log folder</source>
      <translation>Afficher le dossier des &amp;journaux</translation>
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
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation>Copier en Markdown</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open %1</source>
      <translation>Ouvrir %1</translation>
    </message>
    <message>
      <source>Open this address in your browser?</source>
      <translation>Ouvrir cette adresse dans votre navigateur ?</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>Tout sélectionner</translation>
    </message>
  </context>
  <context>
    <name>assay::ModelCatalog</name>
    <message>
      <source>It is not a list of models.</source>
      <translation>Ce n’est pas une liste de modèles.</translation>
    </message>
  </context>
  <context>
    <name>assay::NameCompleter</name>
    <message>
      <source>Table and column names</source>
      <translation>Noms de tables et de colonnes</translation>
    </message>
  </context>
  <context>
    <name>assay::NotesDialog</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Claude reads these in every conversation of this project. Write down definitions, rules and quirks of the data. To describe one column, right-click its header in the data pane.</source>
      <translation>Claude lit ces notes dans chaque conversation du projet. Consignez-y les définitions, les règles et les particularités des données. Pour décrire une colonne, faites un clic droit sur son en-tête dans le volet des données.</translation>
    </message>
    <message>
      <source>For example: Our financial year starts in April. Revenue excludes returns.</source>
      <translation>Par exemple : notre exercice commence en avril. Le chiffre d’affaires s’entend hors retours.</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>Notes du projet</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
  </context>
  <context>
    <name>assay::OngoingWork</name>
    <message numerus="yes">
      <source>%n in the background</source>
      <translation>
        <numerusform>%n en arrière-plan</numerusform>
        <numerusform>%n en arrière-plan</numerusform>
      </translation>
    </message>
    <message>
      <source>Show the plan: %1</source>
      <translation>Afficher le plan : %1</translation>
    </message>
  </context>
  <context>
    <name>assay::OpenProject</name>
    <message>
      <source>Stop it before you delete it.</source>
      <translation>Arrêtez-la avant de la supprimer.</translation>
    </message>
    <message>
      <source>The project in %1 has no conversation yet.</source>
      <translation>Le projet situé dans %1 n’a pas encore de conversation.</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>Cette conversation est occupée.</translation>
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
      <translation>Autre caractère</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Dates</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Fichier</translation>
    </message>
    <message>
      <source>Footer rows</source>
      <translation>Lignes de pied</translation>
    </message>
    <message>
      <source>Header rows</source>
      <translation>Lignes d’en-tête</translation>
    </message>
    <message>
      <source>Inner quotes</source>
      <translation>Guillemets internes</translation>
    </message>
    <message>
      <source>Its type</source>
      <translation>Son type</translation>
    </message>
    <message>
      <source>Keep other columns as text</source>
      <translation>Conserver les autres colonnes comme texte</translation>
    </message>
    <message>
      <source>Lines to skip</source>
      <translation>Lignes à ignorer</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Valeurs manquantes</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>Guillemets</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Séparateur</translation>
    </message>
    <message>
      <source>Sheet or table</source>
      <translation>Feuille ou table</translation>
    </message>
    <message>
      <source>Such as %1</source>
      <translation>Par exemple %1</translation>
    </message>
    <message>
      <source>These markers</source>
      <translation>Ces marqueurs</translation>
    </message>
    <message>
      <source>Type the character</source>
      <translation>Saisissez le caractère</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsideHosts</name>
    <message>
      <source>Add token</source>
      <translation>Ajouter un jeton</translation>
    </message>
    <message>
      <source>Enter a token for %1</source>
      <translation>Saisissez un jeton pour %1</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Hôte</translation>
    </message>
    <message>
      <source>Host, such as git.example.com</source>
      <translation>Hôte, par exemple git.example.com</translation>
    </message>
    <message>
      <source>No hosts are listed.</source>
      <translation>Aucun hôte dans la liste.</translation>
    </message>
    <message>
      <source>No keychain could be used, so the token is kept only until Assay closes.</source>
      <translation>Aucun trousseau n’a pu être utilisé ; le jeton n’est donc conservé que jusqu’à la fermeture d’Assay.</translation>
    </message>
    <message>
      <source>No token</source>
      <translation>Aucun jeton</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Retirer %1</translation>
    </message>
    <message>
      <source>Replace token</source>
      <translation>Remplacer le jeton</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Token in the keychain</source>
      <translation>Jeton dans le trousseau</translation>
    </message>
    <message>
      <source>Token until Assay closes</source>
      <translation>Jeton jusqu’à la fermeture d’Assay</translation>
    </message>
    <message>
      <source>Token, if it needs one</source>
      <translation>Jeton, si nécessaire</translation>
    </message>
    <message>
      <source>Waiting for the keychain…</source>
      <translation>En attente du trousseau…</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsidePage</name>
    <message>
      <source>A file or a git repository of up to %1 comes through a sandbox that sees none of your data. You approve the whole address each time.</source>
      <translation>Un fichier ou un dépôt git d’au plus %1 passe par un bac à sable qui ne voit aucune de vos données. Vous approuvez chaque fois l’adresse entière.</translation>
    </message>
    <message>
      <source>Anthropic runs the searches, for $10 per thousand. You are not asked first, and a query can hold anything that Claude has seen.</source>
      <translation>Anthropic effectue les recherches, pour 10 $ US le millier. Votre accord n’est pas demandé, et une requête peut contenir tout ce que Claude a vu.</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>Téléchargements</translation>
    </message>
    <message>
      <source>Let Claude ask for downloads</source>
      <translation>Autoriser Claude à demander des téléchargements</translation>
    </message>
    <message>
      <source>Let Claude search the web</source>
      <translation>Autoriser Claude à chercher sur le Web</translation>
    </message>
    <message>
      <source>List a host that needs a token, is on a private network, or uses another port or plain http. A token goes only to its own host, and Claude never sees it.</source>
      <translation>Ajoutez un hôte qui exige un jeton, se trouve sur un réseau privé, ou utilise un autre port ou le http non chiffré. Un jeton n’est envoyé qu’à son hôte, et Claude ne le voit jamais.</translation>
    </message>
    <message>
      <source>Own hosts</source>
      <translation>Vos hôtes</translation>
    </message>
    <message>
      <source>Web</source>
      <translation>Web</translation>
    </message>
    <message>
      <source>Web search</source>
      <translation>Recherche sur le Web</translation>
    </message>
  </context>
  <context>
    <name>assay::PackageLibrary</name>
    <message>
      <source>Another install is running.</source>
      <translation>Une autre installation est en cours.</translation>
    </message>
    <message>
      <source>Choose another profile first.</source>
      <translation>Choisissez d’abord un autre profil.</translation>
    </message>
    <message>
      <source>The Restricted profile never installs packages.</source>
      <translation>Le profil Restreint n’installe jamais de paquets.</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>Attendez qu’elle finisse ou annulez-la.</translation>
    </message>
  </context>
  <context>
    <name>assay::PackagesPage</name>
    <message>
      <source>Add a package</source>
      <translation>Ajouter un paquet</translation>
    </message>
    <message>
      <source>For another Python. Install it again.</source>
      <translation>Pour un autre Python. Réinstallez-le.</translation>
    </message>
    <message>
      <source>In this project</source>
      <translation>Dans ce projet</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installer</translation>
    </message>
    <message>
      <source>It comes as a wheel from pip's package index, through a sandbox that sees none of your data.</source>
      <translation>Il arrive sous forme de wheel depuis l’index de paquets de pip, par un bac à sable qui ne voit aucune de vos données.</translation>
    </message>
    <message>
      <source>Let Claude ask to install packages</source>
      <translation>Laisser Claude demander l’installation de paquets</translation>
    </message>
    <message>
      <source>Needed by another package</source>
      <translation>Requis par un autre paquet</translation>
    </message>
    <message>
      <source>No packages have been added.</source>
      <translation>Aucun paquet n’a été ajouté.</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquets</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Environnement Python</translation>
    </message>
    <message>
      <source>Python with pandas and the other built-in packages. A repair downloads them again.</source>
      <translation>Python avec pandas et les autres paquets intégrés. Une réparation les télécharge de nouveau.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Retirer %1</translation>
    </message>
    <message>
      <source>Removed %1. Code that has imported it keeps it until Python restarts.</source>
      <translation>%1 a été retiré. Le code qui l’a importé le garde jusqu’au redémarrage de Python.</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Demandes</translation>
    </message>
    <message>
      <source>You approve the exact names each time.</source>
      <translation>Vous approuvez chaque fois les noms exacts.</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Masquée à Claude</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>manquant</translation>
    </message>
  </context>
  <context>
    <name>assay::PinButton</name>
    <message>
      <source>Pin</source>
      <translation>Épingler</translation>
    </message>
    <message>
      <source>Pin to the report</source>
      <translation>Épingler au rapport</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Épinglé</translation>
    </message>
    <message>
      <source>Remove from the report</source>
      <translation>Retirer du rapport</translation>
    </message>
    <message>
      <source>Remove it there.</source>
      <translation>Retirez-le là-bas.</translation>
    </message>
    <message>
      <source>You have edited this in the report.</source>
      <translation>Vous avez modifié ceci dans le rapport.</translation>
    </message>
  </context>
  <context>
    <name>assay::PlanView</name>
    <message>
      <source>%1 of %2 done</source>
      <translation>Terminé : %1 sur %2</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En cours</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Ignoré</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>À faire</translation>
    </message>
  </context>
  <context>
    <name>assay::Popover</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
  </context>
  <context>
    <name>assay::PreviewPages</name>
    <message>
      <source>In the file</source>
      <translation>Dans le fichier</translation>
    </message>
    <message>
      <source>No line was set aside.</source>
      <translation>Aucune ligne n’a été écartée.</translation>
    </message>
    <message>
      <source>No rows to show</source>
      <translation>Aucune ligne à afficher</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <source>Reading the first rows…</source>
      <translation>Lecture des premières lignes…</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>Écartées</translation>
    </message>
    <message>
      <source>The file cannot be read with these options.</source>
      <translation>Impossible de lire le fichier avec ces options.</translation>
    </message>
    <message>
      <source>There is nothing to point out.</source>
      <translation>Il n’y a rien à signaler.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vues</translation>
    </message>
  </context>
  <context>
    <name>assay::Privacy</name>
    <message>
      <source>Privacy settings cannot change while a conversation is at work.</source>
      <translation>Les réglages de confidentialité ne peuvent pas changer pendant qu’une conversation travaille.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La table « %1 » n’a pas de colonne « %2 ».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Aucune table ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Patientez ou arrêtez-le, puis réessayez.</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacyNotices</name>
    <message numerus="yes">
      <source>%n column(s) may be private: %1.</source>
      <translation>
        <numerusform>%n colonne est peut-être confidentielle : %1.</numerusform>
        <numerusform>%n colonnes sont peut-être confidentielles : %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n hidden</source>
      <translation>
        <numerusform>%n masquée</numerusform>
        <numerusform>%n masquées</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns are hidden, so code cannot read some of the Custom profile's folders.</source>
      <translation>Des colonnes sont masquées ; le code ne peut donc pas lire certains dossiers du profil Personnalisé.</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>Compris</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Masquer à Claude</translation>
    </message>
    <message>
      <source>Keep visible</source>
      <translation>Laisser visible</translation>
    </message>
    <message>
      <source>Privacy: %1</source>
      <translation>Confidentialité : %1</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>Examiner…</translation>
    </message>
    <message>
      <source>Schema only</source>
      <translation>Schéma seul</translation>
    </message>
    <message>
      <source>Send less…</source>
      <translation>Envoyer moins…</translation>
    </message>
    <message>
      <source>Show the privacy settings</source>
      <translation>Afficher les réglages de confidentialité</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacySection</name>
    <message>
      <source>%1: mounted</source>
      <translation>%1 : monté</translation>
    </message>
    <message>
      <source>%1: not mounted</source>
      <translation>%1 : non monté</translation>
    </message>
    <message>
      <source>%1: not mounted, because it overlaps this project</source>
      <translation>%1 : non monté, car il recoupe ce projet</translation>
    </message>
    <message numerus="yes">
      <source>%n column(s) hidden from Claude</source>
      <translation>
        <numerusform>%n colonne masquée à Claude</numerusform>
        <numerusform>%n colonnes masquées à Claude</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude writes code without seeing rows or results. You still see them all.</source>
      <translation>Claude écrit du code sans voir les lignes ni les résultats. Vous les voyez toujours tous.</translation>
    </message>
    <message>
      <source>Hidden columns</source>
      <translation>Colonnes masquées</translation>
    </message>
    <message>
      <source>Hidden from Claude</source>
      <translation>Masquée à Claude</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Masquer</translation>
    </message>
    <message>
      <source>Hide %1 from Claude</source>
      <translation>Masquer %1 à Claude</translation>
    </message>
    <message>
      <source>If one of the Custom profile's folders holds an original file, code can read the hidden columns there and print them for Claude.</source>
      <translation>Si un dossier du profil Personnalisé contient un fichier d’origine, le code peut y lire les colonnes masquées et les afficher pour Claude.</translation>
    </message>
    <message>
      <source>Let code read extra folders</source>
      <translation>Laisser le code lire les dossiers supplémentaires</translation>
    </message>
    <message>
      <source>Not hidden, and looks like %1</source>
      <translation>Non masquée, et semble contenir %1</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>Confidentialité</translation>
    </message>
    <message>
      <source>Schema-only mode</source>
      <translation>Mode schéma seul</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Montrer</translation>
    </message>
    <message>
      <source>Show %1 to Claude</source>
      <translation>Montrer %1 à Claude</translation>
    </message>
    <message>
      <source>The whole table is hidden</source>
      <translation>Toute la table est masquée</translation>
    </message>
    <message>
      <source>They stay in the grid, but neither Claude nor any code can read them. Hide a column from its menu in the grid.</source>
      <translation>Elles restent dans la grille, mais ni Claude ni aucun code ne peut les lire. Masquez une colonne depuis son menu dans la grille.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · inactif</translation>
    </message>
    <message>
      <source>%1 · self-test failed</source>
      <translation>%1 · autotest échoué</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · démarrage…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1 : %2, %3 de mémoire</translation>
    </message>
    <message numerus="yes">
      <source>%n domain(s) allowed</source>
      <translation>
        <numerusform>%n domaine autorisé</numerusform>
        <numerusform>%n domaines autorisés</numerusform>
      </translation>
    </message>
    <message>
      <source>A change restarts Python and ends background commands. Earlier steps are rerun to rebuild their variables.</source>
      <translation>Un changement redémarre Python et met fin aux commandes en arrière-plan. Les étapes précédentes sont réexécutées pour reconstruire leurs variables.</translation>
    </message>
    <message>
      <source>Inspect and test it</source>
      <translation>Inspecter et tester</translation>
    </message>
    <message>
      <source>Limits for each step</source>
      <translation>Limites par étape</translation>
    </message>
    <message>
      <source>No code can run.</source>
      <translation>Aucun code ne peut s’exécuter.</translation>
    </message>
    <message>
      <source>No sandbox</source>
      <translation>Pas de bac à sable</translation>
    </message>
    <message>
      <source>Protection</source>
      <translation>Protection</translation>
    </message>
    <message>
      <source>Sandbox: %1</source>
      <translation>Bac à sable : %1</translation>
    </message>
    <message>
      <source>The profile can be changed once the work has finished or is stopped.</source>
      <translation>Le profil pourra être changé une fois le travail terminé ou arrêté.</translation>
    </message>
    <message>
      <source>The self-test failed, so do not rely on this sandbox.</source>
      <translation>L’autotest a échoué ; ne vous fiez pas à ce bac à sable.</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>Protections en vigueur</translation>
    </message>
    <message>
      <source>code offline</source>
      <translation>code hors ligne</translation>
    </message>
    <message>
      <source>reduced isolation</source>
      <translation>isolation réduite</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBars</name>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message>
      <source>Choose a bar with the arrow keys, and press Enter to show its rows.</source>
      <translation>Choisissez une barre avec les touches fléchées et appuyez sur Entrée pour afficher ses lignes.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfilePanel</name>
    <message>
      <source>%1 · all rows</source>
      <translation>%1 · toutes les lignes</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>Close the profile</source>
      <translation>Fermer le profil</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>Profil de la colonne</translation>
    </message>
    <message>
      <source>Distinct</source>
      <translation>Distinctes</translation>
    </message>
    <message>
      <source>Figures marked ≈ are estimates.</source>
      <translation>Les chiffres marqués ≈ sont des estimations.</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>Histogramme</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Moyenne</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Manquantes</translation>
    </message>
    <message>
      <source>Most common</source>
      <translation>Les plus fréquentes</translation>
    </message>
    <message>
      <source>Show the rows</source>
      <translation>Afficher les lignes</translation>
    </message>
    <message>
      <source>Std. deviation</source>
      <translation>Écart type</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valeurs</translation>
    </message>
    <message>
      <source>Working out the profile…</source>
      <translation>Calcul du profil…</translation>
    </message>
  </context>
  <context>
    <name>assay::ProgressLine</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
  </context>
  <context>
    <name>assay::Project</name>
    <message>
      <source>%1 is a file, not a project's folder.</source>
      <translation>%1 est un fichier, pas le dossier d’un projet.</translation>
    </message>
    <message>
      <source>%1 is not an Assay project, and is not empty.</source>
      <translation>%1 n’est pas un projet Assay et n’est pas vide.</translation>
    </message>
    <message>
      <source>%1 is read-only or closed to you: %2.</source>
      <translation>%1 est en lecture seule ou vous est inaccessible : %2.</translation>
    </message>
    <message>
      <source>A project needs a name.</source>
      <translation>Un projet doit avoir un nom.</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>Autorisez l’écriture ou copiez le projet dans un dossier qui vous appartient.</translation>
    </message>
    <message>
      <source>Choose a project, or a new or empty folder.</source>
      <translation>Choisissez un projet, ou un dossier nouveau ou vide.</translation>
    </message>
    <message>
      <source>No folder was given for the project.</source>
      <translation>Aucun dossier n’a été indiqué pour le projet.</translation>
    </message>
    <message>
      <source>“%1” cannot name a scratch folder.</source>
      <translation>« %1 » n’est pas un nom valide pour un dossier temporaire.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectActions</name>
    <message>
      <source>Create</source>
      <translation>Créer</translation>
    </message>
    <message>
      <source>Move project to trash…</source>
      <translation>Mettre le projet à la corbeille…</translation>
    </message>
    <message>
      <source>Move this conversation to the trash?</source>
      <translation>Mettre cette conversation à la corbeille ?</translation>
    </message>
    <message>
      <source>Move this project to the trash?</source>
      <translation>Mettre ce projet à la corbeille ?</translation>
    </message>
    <message>
      <source>Move to trash</source>
      <translation>Mettre à la corbeille</translation>
    </message>
    <message>
      <source>Name of the conversation</source>
      <translation>Nom de la conversation</translation>
    </message>
    <message>
      <source>Name of the new project</source>
      <translation>Nom du nouveau projet</translation>
    </message>
    <message>
      <source>Name of the project</source>
      <translation>Nom du projet</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Nouvelle conversation</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>Nouveau projet…</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>Impossible d’ouvrir un gestionnaire de fichiers.</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>Ouvrir un projet</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>Ouvrir un projet…</translation>
    </message>
    <message>
      <source>Project notes…</source>
      <translation>Notes du projet…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <source>Rename project…</source>
      <translation>Renommer le projet…</translation>
    </message>
    <message>
      <source>Show project folder</source>
      <translation>Afficher le dossier du projet</translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>Le dossier est %1.</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>Les messages, graphiques et fichiers de « %1 » iront dans la corbeille du système sous forme de fichiers ordinaires. Assay ne peut pas les réimporter.</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with its tables, conversations and workspace files. The originals of its tables, and a folder that you chose, are left alone.</source>
      <translation>« %1 » ira dans la corbeille du système avec ses tables, ses conversations et les fichiers de ses dossiers de travail. Les originaux des tables et un dossier que vous avez choisi restent intacts.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectCatalog</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 n’est pas un projet Assay.</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay, and was left as it is.</source>
      <translation>%1 a été enregistré par une version plus récente d’Assay et n’a pas été modifié.</translation>
    </message>
  </context>
  <context>
    <name>assay::ProposalRow</name>
    <message>
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>Ajoutée</translation>
    </message>
    <message>
      <source>Claude suggests a description for %1 in %2</source>
      <translation>Claude suggère une description pour %1 dans %2</translation>
    </message>
    <message>
      <source>Claude suggests a project note</source>
      <translation>Claude suggère une note de projet</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Ignorer</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>Ignorée</translation>
    </message>
  </context>
  <context>
    <name>assay::QuestionRow</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Edit this question</source>
      <translation>Modifier cette question</translation>
    </message>
    <message>
      <source>Edited question</source>
      <translation>Question modifiée</translation>
    </message>
    <message>
      <source>Next version</source>
      <translation>Version suivante</translation>
    </message>
    <message>
      <source>Previous version</source>
      <translation>Version précédente</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Envoyer</translation>
    </message>
    <message>
      <source>This starts a new branch. The present one is kept.</source>
      <translation>Cela crée une nouvelle branche. L’actuelle est conservée.</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>Votre question</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeDialog</name>
    <message>
      <source>%1 is an input of this run, so it is not replaced.</source>
      <translation>%1 est une entrée de cette exécution ; il n’est donc pas remplacé.</translation>
    </message>
    <message>
      <source>A recipe's code runs only when you choose Run: in a fresh sandbox, offline, and without Claude.</source>
      <translation>Le code d’une recette ne s’exécute que si vous choisissez Exécuter : dans un bac à sable neuf, hors ligne et sans Claude.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>Enter its passphrase.</source>
      <translation>Saisissez sa phrase secrète.</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installer</translation>
    </message>
    <message>
      <source>It is not clear which table %1 is for. Use “Choose a file…”.</source>
      <translation>On ne sait pas à quelle table %1 est destiné. Utilisez « Choisir un fichier… ».</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Profile: %1</source>
      <translation>Profil : %1</translation>
    </message>
    <message>
      <source>Reading the recipe…</source>
      <translation>Lecture de la recette…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Exécuter</translation>
    </message>
    <message>
      <source>Sandbox profile</source>
      <translation>Profil du bac à sable</translation>
    </message>
    <message>
      <source>Some columns do not fit. Choose what to use for them, and run it again.</source>
      <translation>Certaines colonnes ne conviennent pas. Choisissez quoi utiliser à leur place, puis relancez.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>The recipe lists these packages. Install them only if you trust them. They are kept until you close this window.</source>
      <translation>La recette cite ces paquets. Ne les installez que si vous leur faites confiance. Ils sont gardés jusqu’à la fermeture de cette fenêtre.</translation>
    </message>
    <message>
      <source>This recipe is encrypted</source>
      <translation>Cette recette est chiffrée</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Déverrouiller</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>Les versions diffèrent de celles de la recette : %1</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeInputs</name>
    <message>
      <source>Choose a file for %1</source>
      <translation>Choisir un fichier pour %1</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>Choisir un fichier…</translation>
    </message>
    <message>
      <source>Go on without it</source>
      <translation>Continuer sans elle</translation>
    </message>
    <message>
      <source>Leave it as it is</source>
      <translation>La laisser telle quelle</translation>
    </message>
    <message>
      <source>Needs a file like %1. Drop one here.</source>
      <translation>Il faut un fichier comme %1. Déposez-en un ici.</translation>
    </message>
    <message>
      <source>Needs a file. Drop one here.</source>
      <translation>Il faut un fichier. Déposez-en un ici.</translation>
    </message>
    <message>
      <source>Read it as %1</source>
      <translation>La lire comme %1</translation>
    </message>
    <message>
      <source>The column to use for %1</source>
      <translation>La colonne à utiliser pour %1</translation>
    </message>
    <message>
      <source>The recipe's own data. Drop a file to use another.</source>
      <translation>Les données de la recette. Déposez un fichier pour en utiliser d’autres.</translation>
    </message>
  </context>
  <context>
    <name>assay::RecordsSection</name>
    <message numerus="yes">
      <source>%Ln entry(s) in this project</source>
      <translation>
        <numerusform>%Ln entrée dans ce projet</numerusform>
        <numerusform>%Ln entrées dans ce projet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln requête dans cette conversation</numerusform>
        <numerusform>%Ln requêtes dans cette conversation</numerusform>
      </translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>Journal d’audit</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Enregistrements</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>Ce qui a été envoyé</translation>
    </message>
  </context>
  <context>
    <name>assay::ReplyStream</name>
    <message>
      <source>The reply stopped before its end.</source>
      <translation>La réponse s’est interrompue avant la fin.</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportActions</name>
    <message>
      <source>Export the conversation…</source>
      <translation>Exporter la conversation…</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>Ouvrir une recette</translation>
    </message>
    <message>
      <source>Open a recipe…</source>
      <translation>Ouvrir une recette…</translation>
    </message>
    <message>
      <source>Recipes</source>
      <translation>Recettes</translation>
    </message>
    <message>
      <source>Report of pinned results…</source>
      <translation>Rapport des résultats épinglés…</translation>
    </message>
    <message>
      <source>Save as a recipe…</source>
      <translation>Enregistrer comme recette…</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportDialog</name>
    <message>
      <source>Add text</source>
      <translation>Ajouter du texte</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Intertitre</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Descendre</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Monter</translation>
    </message>
    <message>
      <source>Parts of the report</source>
      <translation>Parties du rapport</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texte</translation>
    </message>
    <message>
      <source>The report's title</source>
      <translation>Titre du rapport</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Sans titre</translation>
    </message>
    <message>
      <source>Your own words, in Markdown</source>
      <translation>Vos propres mots, en Markdown</translation>
    </message>
  </context>
  <context>
    <name>assay::Rerun</name>
    <message>
      <source>It stopped at “%1”. %2</source>
      <translation>Arrêt à « %1 ». %2</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Lecture de %1…</translation>
    </message>
    <message>
      <source>Running step %1 of %2…</source>
      <translation>Exécution de l’étape %1 sur %2…</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Arrêté.</translation>
    </message>
    <message>
      <source>The recipe has no table named “%1”.</source>
      <translation>La recette n’a pas de table nommée « %1 ».</translation>
    </message>
    <message>
      <source>The table “%1” needs a file.</source>
      <translation>La table « %1 » a besoin d’un fichier.</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>Les tables sont : %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableModel</name>
    <message>
      <source>%1 · first %2 of %3 columns</source>
      <translation>%1 · %2 premières colonnes sur %3</translation>
    </message>
    <message>
      <source>first %1 of %2 rows</source>
      <translation>%1 premières lignes sur %2</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>manquant</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableView</name>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy table</source>
      <translation>Copier la table</translation>
    </message>
    <message>
      <source>Open in grid</source>
      <translation>Ouvrir dans la grille</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>Table de résultats</translation>
    </message>
    <message>
      <source>Run again and open in grid</source>
      <translation>Réexécuter et ouvrir dans la grille</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>Afficher moins</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>Afficher plus</translation>
    </message>
    <message>
      <source>This table was not kept at full length, so its step has to run again.</source>
      <translation>Cette table n’a pas été conservée en entier ; son étape doit donc être réexécutée.</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimePanel</name>
    <message>
      <source>Check the runtime</source>
      <translation>Vérifier l’environnement</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Réparer</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimeRepair</name>
    <message>
      <source>Checking the runtime…</source>
      <translation>Vérification de l’environnement…</translation>
    </message>
    <message>
      <source>No working Python 3.11 or later was found to repair it with. Reinstall Assay, or install your system's Python with its venv module.</source>
      <translation>Aucun Python 3.11 ou ultérieur en état de marche n’a été trouvé pour la réparation. Réinstallez Assay, ou installez le Python de votre système avec son module venv.</translation>
    </message>
    <message>
      <source>Preparing a fresh Python…</source>
      <translation>Préparation d’un nouveau Python…</translation>
    </message>
    <message>
      <source>The fresh runtime could not be moved to %1.</source>
      <translation>Le nouvel environnement n’a pas pu être déplacé vers %1.</translation>
    </message>
    <message>
      <source>The repair was cancelled.</source>
      <translation>La réparation a été annulée.</translation>
    </message>
    <message>
      <source>The runtime is in order.</source>
      <translation>L’environnement est en ordre.</translation>
    </message>
    <message>
      <source>The runtime is repaired. Quit Assay and open it again to use it.</source>
      <translation>L’environnement est réparé. Quittez Assay et rouvrez-le pour l’utiliser.</translation>
    </message>
    <message>
      <source>These packages are missing or damaged: %1.</source>
      <translation>Ces paquets sont absents ou endommagés : %1.</translation>
    </message>
  </context>
  <context>
    <name>assay::SampleGrid</name>
    <message>
      <source>First rows</source>
      <translation>Premières lignes</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxProcess</name>
    <message>
      <source>The sandbox helper ended unexpectedly.</source>
      <translation>Le programme auxiliaire du bac à sable s’est arrêté de façon inattendue.</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxStatus</name>
    <message>
      <source>No code can run.</source>
      <translation>Aucun code ne peut s’exécuter.</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>Aucun bac à sable n’est actif pour le moment. Il démarre dès qu’il y a du travail, et le code ne s’exécute jamais en dehors.</translation>
    </message>
    <message>
      <source>The sandbox is starting…</source>
      <translation>Le bac à sable démarre…</translation>
    </message>
  </context>
  <context>
    <name>assay::SecretWarning</name>
    <message>
      <source>Mask it and send</source>
      <translation>Masquer et envoyer</translation>
    </message>
    <message>
      <source>Send as it is</source>
      <translation>Envoyer tel quel</translation>
    </message>
    <message>
      <source>Your question seems to hold %1. It has not been sent.</source>
      <translation>Votre question semble contenir %1. Elle n’a pas été envoyée.</translation>
    </message>
  </context>
  <context>
    <name>assay::SecurityTab</name>
    <message numerus="yes">
      <source>%n check(s) failed in the %1 profile.</source>
      <translation>
        <numerusform>%n contrôle a échoué dans le profil %1.</numerusform>
        <numerusform>%n contrôles ont échoué dans le profil %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Code in the %1 profile tries to get out of its sandbox and past each limit. It uses test files, and none of your data.</source>
      <translation>Du code, dans le profil %1, tente de sortir de son bac à sable et de dépasser chaque limite. Il utilise des fichiers de test et aucune de vos données.</translation>
    </message>
    <message>
      <source>Every check passed in the %1 profile.</source>
      <translation>Tous les contrôles ont réussi dans le profil %1.</translation>
    </message>
    <message>
      <source>Run the self-test</source>
      <translation>Lancer l’autotest</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>Bac à sable</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>Sécurité</translation>
    </message>
    <message>
      <source>Self-test</source>
      <translation>Autotest</translation>
    </message>
    <message>
      <source>Testing…</source>
      <translation>Test en cours…</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>Pour tester le bac à sable d’un serveur, exécutez-y « assay doctor ».</translation>
    </message>
  </context>
  <context>
    <name>assay::SentDialog</name>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln requête dans cette conversation</numerusform>
        <numerusform>%Ln requêtes dans cette conversation</numerusform>
      </translation>
    </message>
    <message>
      <source>Each request to Claude is listed here, exactly as it was sent, without the key.</source>
      <translation>Chaque requête à Claude est listée ici, exactement telle qu’elle a été envoyée, sans la clé.</translation>
    </message>
    <message numerus="yes">
      <source>Found in %Ln request(s)</source>
      <translation>
        <numerusform>Trouvé dans %Ln requête</numerusform>
        <numerusform>Trouvé dans %Ln requêtes</numerusform>
      </translation>
    </message>
    <message>
      <source>No request holds this text</source>
      <translation>Aucune requête ne contient ce texte</translation>
    </message>
    <message>
      <source>No request is on record</source>
      <translation>Aucune requête n’est consignée</translation>
    </message>
    <message>
      <source>Reading the record…</source>
      <translation>Lecture de l’enregistrement…</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Demandes</translation>
    </message>
    <message>
      <source>The record cannot be read</source>
      <translation>L’enregistrement est illisible</translation>
    </message>
    <message>
      <source>This covers the recorded requests of this conversation. Pictures are not searched, and a value that was written in another way is not found.</source>
      <translation>Cela couvre les requêtes consignées de cette conversation. Les images ne sont pas fouillées, et une valeur écrite autrement n’est pas trouvée.</translation>
    </message>
    <message>
      <source>Was this text sent?</source>
      <translation>Ce texte a-t-il été envoyé ?</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>Ce qui a été envoyé</translation>
    </message>
  </context>
  <context>
    <name>assay::SentText</name>
    <message>
      <source>A picture that cannot be shown.</source>
      <translation>Une image qui ne peut pas être affichée.</translation>
    </message>
    <message>
      <source>Content of the request</source>
      <translation>Contenu de la requête</translation>
    </message>
  </context>
  <context>
    <name>assay::SentView</name>
    <message>
      <source>%1, of which %2 new · SHA-256 %3</source>
      <translation>%1, dont %2 de nouveau · SHA-256 %3</translation>
    </message>
    <message>
      <source>Exact text</source>
      <translation>Texte exact</translation>
    </message>
    <message>
      <source>New in this request</source>
      <translation>Nouveau dans cette requête</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>Page suivante</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Page</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>Page précédente</translation>
    </message>
    <message>
      <source>Reading the request…</source>
      <translation>Lecture de la requête…</translation>
    </message>
    <message>
      <source>Save body…</source>
      <translation>Enregistrer le corps…</translation>
    </message>
    <message>
      <source>Save the request's body</source>
      <translation>Enregistrer le corps de la requête</translation>
    </message>
    <message>
      <source>This request cannot be shown</source>
      <translation>Cette requête ne peut pas être affichée</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vues</translation>
    </message>
    <message>
      <source>Whole request</source>
      <translation>Requête entière</translation>
    </message>
  </context>
  <context>
    <name>assay::ServerForm</name>
    <message>
      <source>A name, an IP address or an ssh alias</source>
      <translation>Un nom, une adresse IP ou un alias ssh</translation>
    </message>
    <message>
      <source>As ssh is configured</source>
      <translation>Selon la configuration de ssh</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Par défaut</translation>
    </message>
    <message>
      <source>Found on the server's PATH</source>
      <translation>Recherché dans le PATH du serveur</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Hôte</translation>
    </message>
    <message>
      <source>Key file</source>
      <translation>Fichier de clé</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Path of assay</source>
      <translation>Chemin d’assay</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>Port</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>Enregistrer et tester</translation>
    </message>
    <message>
      <source>Shown on the badge</source>
      <translation>Affiché sur le badge</translation>
    </message>
    <message>
      <source>User</source>
      <translation>Utilisateur</translation>
    </message>
    <message>
      <source>ssh configuration</source>
      <translation>Configuration ssh</translation>
    </message>
  </context>
  <context>
    <name>assay::ServersPanel</name>
    <message>
      <source>A conversation can run its code on a Linux server that has this release of Assay, through ssh with a key. The server gets a copy of the workspaces and of the tables, without hidden columns. Choose it on the conversation's badge.</source>
      <translation>Une conversation peut exécuter son code sur un serveur Linux doté de cette version d’Assay, par ssh avec une clé. Le serveur reçoit une copie des dossiers de travail et des tables, celles-ci sans les colonnes masquées. Choisissez-le sur le badge de la conversation.</translation>
    </message>
    <message>
      <source>Add server</source>
      <translation>Ajouter un serveur</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>Connexion à %1…</translation>
    </message>
    <message>
      <source>Deleting the copies on %1…</source>
      <translation>Suppression des copies sur %1…</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <source>Edit %1</source>
      <translation>Modifier %1</translation>
    </message>
    <message>
      <source>No servers are listed.</source>
      <translation>Aucun serveur dans la liste.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>Retirer %1</translation>
    </message>
    <message>
      <source>Remove the server %1, and delete the copies that it holds? Its conversations are kept, and need another place to run code.</source>
      <translation>Retirer le serveur %1 et supprimer les copies qu’il détient ? Ses conversations sont conservées et auront besoin d’un autre lieu d’exécution.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Tester</translation>
    </message>
    <message>
      <source>Test %1</source>
      <translation>Tester %1</translation>
    </message>
    <message>
      <source>The change is saved, but copies of your data may remain on %1, in %2.</source>
      <translation>La modification est enregistrée, mais des copies de vos données peuvent subsister sur %1, dans %2.</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent. Trust it only if its administrator gives you the same fingerprint:</source>
      <translation>La clé d’hôte du serveur %1 est inconnue ; rien n’a été envoyé. Ne lui faites confiance que si l’administrateur du serveur vous donne la même empreinte :</translation>
    </message>
    <message>
      <source>The server %1 was removed.</source>
      <translation>Le serveur %1 a été retiré.</translation>
    </message>
    <message>
      <source>The server %1 works.</source>
      <translation>Le serveur %1 fonctionne.</translation>
    </message>
    <message>
      <source>There is already a server named “%1”.</source>
      <translation>Il existe déjà un serveur nommé « %1 ».</translation>
    </message>
    <message>
      <source>Trust this key</source>
      <translation>Faire confiance à cette clé</translation>
    </message>
  </context>
  <context>
    <name>assay::SettingsDialog</name>
    <message>
      <source>%1 is set, and overrides this.</source>
      <translation>%1 est définie et prime sur ce réglage.</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>Clé d’API</translation>
    </message>
    <message>
      <source>After this many, Claude waits for you to continue.</source>
      <translation>Au-delà, Claude attend votre accord pour continuer.</translation>
    </message>
    <message>
      <source>Anthropic’s own</source>
      <translation>Celui d’Anthropic</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>Apparence</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>Accord</translation>
    </message>
    <message>
      <source>Ask me before each of Claude’s steps runs</source>
      <translation>Me demander avant chaque étape de Claude</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <source>Automatic takes the newest Sonnet. You can also type a model’s id.</source>
      <translation>« Automatique » choisit le dernier Sonnet. Vous pouvez aussi saisir l’ID d’un modèle.</translation>
    </message>
    <message>
      <source>Changes apply at once.</source>
      <translation>Les modifications s’appliquent aussitôt.</translation>
    </message>
    <message>
      <source>Claude</source>
      <translation>Claude</translation>
    </message>
    <message>
      <source>Custom profile</source>
      <translation>Profil Personnalisé</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>Effort</translation>
    </message>
    <message>
      <source>Endpoint</source>
      <translation>Point d’accès</translation>
    </message>
    <message>
      <source>Extra high</source>
      <translation>Très élevé</translation>
    </message>
    <message>
      <source>Further requests wait their turn. 0 means no cap.</source>
      <translation>Les requêtes suivantes attendent leur tour. 0 signifie aucun plafond.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Élevé</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limites</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Faible</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximal</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>More effort takes longer and costs more.</source>
      <translation>Un effort plus élevé prend plus de temps et coûte plus cher.</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>Aucun plafond</translation>
    </message>
    <message>
      <source>Not saved. %1</source>
      <translation>Non enregistré. %1</translation>
    </message>
    <message>
      <source>Requests per minute</source>
      <translation>Requêtes par minute</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Sections</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Paramètres</translation>
    </message>
    <message>
      <source>Spending cap</source>
      <translation>Plafond de dépenses</translation>
    </message>
    <message>
      <source>Steps per question</source>
      <translation>Étapes par question</translation>
    </message>
    <message>
      <source>System</source>
      <translation>Système</translation>
    </message>
    <message>
      <source>Takes effect the next time Assay starts.</source>
      <translation>Prend effet au prochain démarrage d’Assay.</translation>
    </message>
    <message>
      <source>The model’s default</source>
      <translation>Valeur par défaut du modèle</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Thème</translation>
    </message>
    <message>
      <source>US dollars per conversation, at list prices. 0 means no cap.</source>
      <translation>En dollars américains par conversation, au tarif public. 0 signifie aucun plafond.</translation>
    </message>
  </context>
  <context>
    <name>assay::SheetView</name>
    <message>
      <source>Pinned columns</source>
      <translation>Colonnes figées</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownColumnsEditor</name>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <source>Columns to show</source>
      <translation>Colonnes à afficher</translation>
    </message>
    <message>
      <source>Find a column</source>
      <translation>Chercher une colonne</translation>
    </message>
    <message>
      <source>Find a column, and press Enter to go to it</source>
      <translation>Chercher une colonne, Entrée pour y aller</translation>
    </message>
    <message>
      <source>Hide these</source>
      <translation>Les masquer</translation>
    </message>
    <message>
      <source>Show these</source>
      <translation>Les afficher</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownResult</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>Impossible d’écrire %1 : %2.</translation>
    </message>
  </context>
  <context>
    <name>assay::Sidebar</name>
    <message>
      <source>Conversations</source>
      <translation>Conversations</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Données</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Résultats</translation>
    </message>
    <message>
      <source>Move to trash…</source>
      <translation>Mettre à la corbeille…</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>Nouvelle conversation</translation>
    </message>
    <message>
      <source>No conversations yet.</source>
      <translation>Pas encore de conversation.</translation>
    </message>
    <message>
      <source>No tables yet.</source>
      <translation>Pas encore de table.</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>Aucun résultat.</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>Notes du projet</translation>
    </message>
    <message>
      <source>Project: %1</source>
      <translation>Projet : %1</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Projets</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Renommer…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <source>Search all conversations</source>
      <translation>Rechercher dans toutes les conversations</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Paramètres</translation>
    </message>
    <message>
      <source>Show its files</source>
      <translation>Afficher ses fichiers</translation>
    </message>
  </context>
  <context>
    <name>assay::Spinner</name>
    <message>
      <source>Working</source>
      <translation>En cours</translation>
    </message>
  </context>
  <context>
    <name>assay::StarterList</name>
    <message>
      <source>Choose other columns</source>
      <translation>Choisir d’autres colonnes</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Premières étapes</translation>
    </message>
    <message>
      <source>Questions for Claude</source>
      <translation>Questions pour Claude</translation>
    </message>
    <message>
      <source>Table: %1</source>
      <translation>Table : %1</translation>
    </message>
  </context>
  <context>
    <name>assay::StepHeader</name>
    <message>
      <source>%1 (edited)</source>
      <translation>%1 (modifiée)</translation>
    </message>
    <message>
      <source>A step before this one, or a table it reads, has changed since it ran.</source>
      <translation>Depuis son exécution, une étape précédente ou une table qu’elle lit a changé.</translation>
    </message>
    <message>
      <source>Actions for this step</source>
      <translation>Actions pour cette étape</translation>
    </message>
    <message>
      <source>Assay wrote this code from the table's columns, without Claude.</source>
      <translation>Assay a écrit ce code à partir des colonnes de la table, sans Claude.</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>Intégré</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>Replier %1</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>Copier le code</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <source>Exit status %1 · %2</source>
      <translation>Code de sortie %1 · %2</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>Déplier %1</translation>
    </message>
    <message>
      <source>Failed · %1</source>
      <translation>Échec · %1</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Interrompue</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>Accord requis</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>Non exécutée</translation>
    </message>
    <message>
      <source>Out of memory · %1</source>
      <translation>Mémoire épuisée · %1</translation>
    </message>
    <message>
      <source>Out of time · %1</source>
      <translation>Temps écoulé · %1</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Réexécuter</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>Exécution…</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>Obsolète</translation>
    </message>
    <message>
      <source>Stopped · %1</source>
      <translation>Arrêtée · %1</translation>
    </message>
    <message>
      <source>The sandbox profile that this step ran under.</source>
      <translation>Le profil de bac à sable utilisé pour cette étape.</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En attente</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>Rédaction…</translation>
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
      <translation>Exporter la table</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>Ouvrez-la dans la grille et exportez-la de là.</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRow</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Claude wants to run this code in the sandbox.</source>
      <translation>Claude souhaite exécuter ce code dans le bac à sable.</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>Refuser</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Exécuter</translation>
    </message>
    <message>
      <source>Run again under %1</source>
      <translation>Réexécuter avec le profil %1</translation>
    </message>
    <message>
      <source>Runs again in the workspace as it is now.</source>
      <translation>S’exécute à nouveau dans le dossier de travail tel qu’il est maintenant.</translation>
    </message>
    <message>
      <source>Runs on the variables of the steps before it. Later steps go stale.</source>
      <translation>Utilise les variables des étapes précédentes. Les suivantes deviennent obsolètes.</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>Code de l’étape</translation>
    </message>
    <message>
      <source>This step was interrupted before its result was saved.</source>
      <translation>Cette étape a été interrompue avant l’enregistrement de son résultat.</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRunner</name>
    <message>
      <source>Command</source>
      <translation>Commande</translation>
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
      <translation>Étape %1</translation>
    </message>
    <message>
      <source>Your Python</source>
      <translation>Votre Python</translation>
    </message>
    <message>
      <source>Your SQL</source>
      <translation>Votre SQL</translation>
    </message>
  </context>
  <context>
    <name>assay::StepWarnings</name>
    <message>
      <source>Hide example rows</source>
      <translation>Masquer les exemples de lignes</translation>
    </message>
    <message>
      <source>Show example rows</source>
      <translation>Afficher des exemples de lignes</translation>
    </message>
  </context>
  <context>
    <name>assay::TableActions</name>
    <message>
      <source>Add a file, or choose a table in the sidebar.</source>
      <translation>Ajoutez un fichier ou choisissez une table dans la barre latérale.</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>Ajouter un dossier</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>Ajouter des données</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation>Annuler la lecture</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>Fichiers de données</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>Options d’importation…</translation>
    </message>
    <message>
      <source>Name of the table</source>
      <translation>Nom de la table</translation>
    </message>
    <message>
      <source>No table from a file is in view.</source>
      <translation>Aucune table issue d’un fichier n’est affichée.</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>Relire le fichier</translation>
    </message>
    <message>
      <source>Read the files again</source>
      <translation>Relire les fichiers</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove table…</source>
      <translation>Retirer la table…</translation>
    </message>
    <message>
      <source>Remove this table?</source>
      <translation>Retirer cette table ?</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <source>Rename table…</source>
      <translation>Renommer la table…</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. It is kept only in this project, so it will be gone.</source>
      <translation>Les étapes qui lisent %1 ne pourront plus être réexécutées. La table n’est conservée que dans ce projet ; elle sera donc perdue.</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>Les étapes qui lisent %1 ne pourront plus être réexécutées. Le fichier d’origine reste intact.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableCopies</name>
    <message>
      <source>“%1” could not be copied without its hidden columns. %2</source>
      <translation>« %1 » n’a pas pu être copiée sans ses colonnes masquées. %2</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExplorer</name>
    <message numerus="yes">
      <source>%n column(s) hidden</source>
      <translation>
        <numerusform>%n colonne masquée</numerusform>
        <numerusform>%n colonnes masquées</numerusform>
      </translation>
    </message>
    <message>
      <source>1 to %1</source>
      <translation>1 à %1</translation>
    </message>
    <message>
      <source>Attach to a question</source>
      <translation>Joindre à une question</translation>
    </message>
    <message>
      <source>Clear the search</source>
      <translation>Effacer la recherche</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>Profil de la colonne</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>Colonnes…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy as code</source>
      <translation>Copier sous forme de code</translation>
    </message>
    <message>
      <source>Copy with column names</source>
      <translation>Copier avec les noms de colonne</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>Décrire la colonne…	F2</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtrer</translation>
    </message>
    <message>
      <source>Filter…</source>
      <translation>Filtrer…</translation>
    </message>
    <message>
      <source>Fit the width</source>
      <translation>Ajuster la largeur</translation>
    </message>
    <message>
      <source>Go</source>
      <translation>Aller</translation>
    </message>
    <message>
      <source>Go to row</source>
      <translation>Aller à la ligne</translation>
    </message>
    <message>
      <source>Go to row…</source>
      <translation>Aller à la ligne…</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Masquer à Claude</translation>
    </message>
    <message>
      <source>Hide in the grid only</source>
      <translation>Masquer dans la grille seulement</translation>
    </message>
    <message>
      <source>Keep rows with this value</source>
      <translation>Garder les lignes ayant cette valeur</translation>
    </message>
    <message>
      <source>Leave out rows with this value</source>
      <translation>Exclure les lignes ayant cette valeur</translation>
    </message>
    <message>
      <source>More for this view</source>
      <translation>Plus d’actions pour cette vue</translation>
    </message>
    <message>
      <source>No rows match</source>
      <translation>Aucune ligne ne correspond</translation>
    </message>
    <message>
      <source>Pin column</source>
      <translation>Figer la colonne</translation>
    </message>
    <message>
      <source>Row number</source>
      <translation>Numéro de ligne</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>Lignes de %1</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save as table</source>
      <translation>Enregistrer comme table</translation>
    </message>
    <message>
      <source>Save as table…</source>
      <translation>Enregistrer comme table…</translation>
    </message>
    <message>
      <source>Search rows</source>
      <translation>Rechercher dans les lignes</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>Afficher toutes les lignes</translation>
    </message>
    <message>
      <source>Show to Claude</source>
      <translation>Montrer à Claude</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>Trier par ordre croissant</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>Trier par ordre décroissant</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>Nom de la table</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>Impossible de lire les lignes</translation>
    </message>
    <message>
      <source>Then sort ascending</source>
      <translation>Puis trier par ordre croissant</translation>
    </message>
    <message>
      <source>Then sort descending</source>
      <translation>Puis trier par ordre décroissant</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Unpin column</source>
      <translation>Libérer la colonne</translation>
    </message>
    <message>
      <source>View the cell</source>
      <translation>Voir la cellule</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExportDialog</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln colonne</numerusform>
        <numerusform>%Ln colonnes</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Every value and type exactly as it is, for Python, R and databases.</source>
      <translation>Chaque valeur et chaque type tels quels, pour Python, R et les bases de données.</translation>
    </message>
    <message>
      <source>Excel workbook (.xlsx)</source>
      <translation>Classeur Excel (.xlsx)</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>Exporter la table</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Include columns that are hidden from Claude</source>
      <translation>Inclure les colonnes masquées à Claude</translation>
    </message>
    <message>
      <source>Numbers and dates keep their types. Past 1,048,575 rows, the table continues on another sheet.</source>
      <translation>Les nombres et les dates gardent leur type. Au-delà de 1 048 575 lignes, la table continue sur une autre feuille.</translation>
    </message>
    <message>
      <source>Progress of the export</source>
      <translation>Progression de l’export</translation>
    </message>
    <message>
      <source>Saved %1 to %2.</source>
      <translation>%1 enregistrées dans %2.</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <source>UTF-8, with commas. Text that a spreadsheet would run as a formula gets an apostrophe in front.</source>
      <translation>UTF-8, avec des virgules. Le texte qu’un tableur exécuterait comme formule est précédé d’une apostrophe.</translation>
    </message>
    <message>
      <source>as filtered in the grid</source>
      <translation>selon le filtre de la grille</translation>
    </message>
  </context>
  <context>
    <name>assay::TableImport</name>
    <message>
      <source>%1 changed while it was being read.</source>
      <translation>%1 a changé pendant sa lecture.</translation>
    </message>
    <message>
      <source>Add it again once it is complete.</source>
      <translation>Ajoutez-le de nouveau une fois qu’il sera complet.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableLibrary</name>
    <message>
      <source>%1 is inside the project.</source>
      <translation>%1 est à l’intérieur du projet.</translation>
    </message>
    <message>
      <source>%1 is the source of the table “%2”, so it is not replaced.</source>
      <translation>%1 est la source de la table « %2 » ; il n’est donc pas remplacé.</translation>
    </message>
    <message>
      <source>A table's name needs a letter or a digit.</source>
      <translation>Le nom d’une table doit contenir une lettre ou un chiffre.</translation>
    </message>
    <message>
      <source>Add the file as a table once more.</source>
      <translation>Ajoutez de nouveau le fichier comme table.</translation>
    </message>
    <message>
      <source>Choose another folder.</source>
      <translation>Choisissez un autre dossier.</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>Code could write to %1 before columns were hidden, so it may hold their values.</source>
      <translation>Le code pouvait écrire dans %1 avant le masquage des colonnes ; leurs valeurs peuvent donc s’y trouver.</translation>
    </message>
    <message>
      <source>Copy some cells first.</source>
      <translation>Copiez d’abord des cellules.</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>Enregistrez d’abord les données dans un fichier.</translation>
    </message>
    <message>
      <source>The clipboard holds more than %1 of text.</source>
      <translation>Le presse-papiers contient plus de %1 de texte.</translation>
    </message>
    <message>
      <source>The clipboard holds no text.</source>
      <translation>Le presse-papiers ne contient pas de texte.</translation>
    </message>
    <message>
      <source>The pasted text could not be stored: %1.</source>
      <translation>Impossible d’enregistrer le texte collé : %1.</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>La table « %1 » n’a pas de colonne « %2 ».</translation>
    </message>
    <message>
      <source>There is already a table named “%1”.</source>
      <translation>Une table s’appelle déjà « %1 ».</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>Aucune table ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>To read it again, allow the persistent workspace in the Files tab.</source>
      <translation>Pour le relire, autorisez le dossier de travail permanent dans l’onglet Fichiers.</translation>
    </message>
    <message>
      <source>“%1” is a copy of a workspace file, and cannot be read again.</source>
      <translation>« %1 » est une copie d’un fichier d’un dossier de travail et ne peut pas être relue.</translation>
    </message>
    <message>
      <source>“%1” was saved from a view, so it has no file to read.</source>
      <translation>La table « %1 » a été enregistrée depuis une vue ; elle n’a donc pas de fichier à lire.</translation>
    </message>
  </context>
  <context>
    <name>assay::TableList</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln colonne</numerusform>
        <numerusform>%Ln colonnes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n notice(s)</source>
      <translation>
        <numerusform>%n remarque</numerusform>
        <numerusform>%n remarques</numerusform>
      </translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>Lecture impossible</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>Le fichier a changé</translation>
    </message>
    <message>
      <source>The files have changed</source>
      <translation>Les fichiers ont changé</translation>
    </message>
  </context>
  <context>
    <name>assay::ThinkingRow</name>
    <message>
      <source>Claude's thinking</source>
      <translation>Réflexion de Claude</translation>
    </message>
    <message>
      <source>Hide Claude's thinking</source>
      <translation>Masquer la réflexion de Claude</translation>
    </message>
    <message>
      <source>Show Claude's thinking</source>
      <translation>Afficher la réflexion de Claude</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>Réflexion</translation>
    </message>
  </context>
  <context>
    <name>assay::ToolRun</name>
    <message>
      <source>The tool's input is longer than the limit of 16 MB.</source>
      <translation>L’entrée de l’outil dépasse la limite de 16 Mo.</translation>
    </message>
  </context>
  <context>
    <name>assay::Transcript</name>
    <message>
      <source>Assay reran earlier steps to rebuild their variables, and these gave a different result than is shown above: %1.</source>
      <translation>Assay a réexécuté des étapes précédentes pour reconstruire leurs variables, et celles-ci ont donné un résultat différent de celui affiché plus haut : %1.</translation>
    </message>
    <message>
      <source>From here on Claude works from a summary of what came before.</source>
      <translation>À partir d’ici, Claude s’appuie sur un résumé de ce qui précède.</translation>
    </message>
    <message>
      <source>The temporary workspace was reset. Its files and all variables are gone.</source>
      <translation>Le dossier de travail temporaire a été réinitialisé. Ses fichiers et toutes les variables ont disparu.</translation>
    </message>
  </context>
  <context>
    <name>assay::TranscriptView</name>
    <message>
      <source>Conversation</source>
      <translation>Conversation</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>Aller à la fin</translation>
    </message>
    <message>
      <source>Position in the conversation</source>
      <translation>Position dans la conversation</translation>
    </message>
  </context>
  <context>
    <name>assay::Transport</name>
    <message>
      <source>The workspace id holds a character that no id has.</source>
      <translation>L’ID d’espace de travail contient un caractère non valide.</translation>
    </message>
    <message>
      <source>There is no API key.</source>
      <translation>Il n’y a pas de clé d’API.</translation>
    </message>
  </context>
  <context>
    <name>assay::Turn</name>
    <message>
      <source>Claude stopped early, giving the reason “%1”.</source>
      <translation>Claude s’est arrêté prématurément, pour le motif « %1 ».</translation>
    </message>
    <message>
      <source>Claude's reply was malformed, so it was set aside.</source>
      <translation>La réponse de Claude était mal formée et a été écartée.</translation>
    </message>
    <message>
      <source>The conversation is too long to go on, and Claude gave no summary of it.</source>
      <translation>La conversation est trop longue pour continuer, et Claude n’en a fourni aucun résumé.</translation>
    </message>
  </context>
  <context>
    <name>assay::TurnEndRow</name>
    <message>
      <source>%1 tokens (%2 cached) · %3 ·</source>
      <translation>%1 jetons (%2 en cache) · %3 ·</translation>
    </message>
    <message>
      <source>Ask again on a new branch. This answer is kept.</source>
      <translation>Reposer la question dans une nouvelle branche. Cette réponse est conservée.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Copy the answer</source>
      <translation>Copier la réponse</translation>
    </message>
    <message>
      <source>Open Settings</source>
      <translation>Ouvrir les paramètres</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Relancer</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
  </context>
  <context>
    <name>assay::UsageMeters</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
      <source>%1% of %n core(s)</source>
      <translation>
        <numerusform>%1 % de %n cœur</numerusform>
        <numerusform>%1 % de %n cœurs</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>Processeur</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disque</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Mémoire</translation>
    </message>
  </context>
  <context>
    <name>assay::VariablesPane</name>
    <message>
      <source>%1 opens when the conversation has finished.</source>
      <translation>%1 s’ouvrira quand la conversation aura terminé.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln colonne</numerusform>
        <numerusform>%Ln colonnes</numerusform>
      </translation>
    </message>
    <message>
      <source>A step is running…</source>
      <translation>Une étape est en cours…</translation>
    </message>
    <message>
      <source>No DataFrames yet</source>
      <translation>Pas encore de DataFrame</translation>
    </message>
    <message>
      <source>Opening %1…</source>
      <translation>Ouverture de %1…</translation>
    </message>
    <message>
      <source>Python was restarted. Running a step again brings back its variables and those of the steps before it.</source>
      <translation>Python a redémarré. Réexécuter une étape rétablit ses variables et celles des étapes précédentes.</translation>
    </message>
    <message>
      <source>The conversation is at work. This list follows each step.</source>
      <translation>La conversation est en cours. Cette liste s’actualise à chaque étape.</translation>
    </message>
    <message>
      <source>The variables are gone</source>
      <translation>Les variables sont perdues</translation>
    </message>
    <message>
      <source>These are not in memory now. Opening one first reruns the steps that made it.</source>
      <translation>Ces variables ne sont pas en mémoire actuellement. En ouvrir une réexécute d’abord les étapes qui l’ont créée.</translation>
    </message>
    <message>
      <source>Those that steps keep in variables are listed here, and open in the grid.</source>
      <translation>Ceux que les étapes gardent dans des variables sont listés ici et s’ouvrent dans la grille.</translation>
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
        <numerusform>%Ln cellule copiée</numerusform>
        <numerusform>%Ln cellules copiées</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied the code</source>
      <translation>Code copié</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 cells and 32 MB of text, or save the view as a table.</source>
      <translation>La sélection est trop grande pour être copiée. Sélectionnez au plus %L1 cellules et 32 Mo de texte, ou enregistrez la vue comme table.</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewWords</name>
    <message>
      <source>%1 contains %2</source>
      <translation>%1 contient %2</translation>
    </message>
    <message>
      <source>%1 does not contain %2</source>
      <translation>%1 ne contient pas %2</translation>
    </message>
    <message>
      <source>%1 ends with %2</source>
      <translation>%1 se termine par %2</translation>
    </message>
    <message>
      <source>%1 has no values.</source>
      <translation>%1 n’a aucune valeur.</translation>
    </message>
    <message>
      <source>%1 has the same value in every row.</source>
      <translation>%1 a la même valeur sur toutes les lignes.</translation>
    </message>
    <message>
      <source>%1 has values that differ only by case or spaces, such as %2.</source>
      <translation>%1 a des valeurs qui ne diffèrent que par la casse ou les espaces, comme %2.</translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but %Ln value(s) repeat.</source>
      <translation>
        <numerusform>Les valeurs de %1 sont presque toutes uniques, mais %Ln se répète.</numerusform>
        <numerusform>Les valeurs de %1 sont presque toutes uniques, mais %Ln se répètent.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but an estimated %Ln value(s) repeat.</source>
      <translation>
        <numerusform>Les valeurs de %1 sont presque toutes uniques, mais environ %Ln se répète.</numerusform>
        <numerusform>Les valeurs de %1 sont presque toutes uniques, mais environ %Ln se répètent.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 n’a pas de valeur</translation>
    </message>
    <message>
      <source>%1 is not missing</source>
      <translation>%1 a une valeur</translation>
    </message>
    <message>
      <source>%1 is one of %2</source>
      <translation>%1 est parmi %2</translation>
    </message>
    <message>
      <source>%1 occurs more than once</source>
      <translation>%1 apparaît plusieurs fois</translation>
    </message>
    <message>
      <source>%1 starts with %2</source>
      <translation>%1 commence par %2</translation>
    </message>
    <message>
      <source>%1 · %2 missing</source>
      <translation>%1 · %2 sans valeur</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n valeur</numerusform>
        <numerusform>%1 · %n valeurs</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, ascending</source>
      <translation>%1, croissant</translation>
    </message>
    <message>
      <source>%1, descending</source>
      <translation>%1, décroissant</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>%Ln ligne répète une ligne précédente.</numerusform>
        <numerusform>%Ln lignes répètent une ligne précédente.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimated %Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>Environ %Ln ligne répète une ligne précédente.</numerusform>
        <numerusform>Environ %Ln lignes répètent une ligne précédente.</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicate rows</source>
      <translation>Lignes en double</translation>
    </message>
    <message>
      <source>any column contains %1</source>
      <translation>une des colonnes contient %1</translation>
    </message>
    <message>
      <source>sorted by %1</source>
      <translation>trié par %1</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>« %1 »</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>A first step writes Python that you can read and edit, and runs it in the sandbox. Or write a question, Python or SQL below.</source>
      <translation>Une première étape écrit du Python que vous pouvez lire et modifier, et l’exécute dans le bac à sable. Vous pouvez aussi écrire ci-dessous une question, du Python ou du SQL.</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>Choisir des fichiers…</translation>
    </message>
    <message>
      <source>Connect Claude</source>
      <translation>Connecter Claude</translation>
    </message>
    <message>
      <source>Drop a data file here</source>
      <translation>Déposez un fichier de données ici</translation>
    </message>
    <message>
      <source>Explore %1</source>
      <translation>Explorez %1</translation>
    </message>
    <message numerus="yes">
      <source>Explore your %n table(s)</source>
      <translation>
        <numerusform>Explorez %n table</numerusform>
        <numerusform>Explorez vos %n tables</numerusform>
      </translation>
    </message>
    <message>
      <source>Files are read on this computer, and code runs in a sandbox with no network.</source>
      <translation>Les fichiers sont lus sur cet ordinateur, et le code s’exécute dans un bac à sable sans réseau.</translation>
    </message>
    <message>
      <source>Getting started</source>
      <translation>Pour commencer</translation>
    </message>
    <message>
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. First steps, Python and SQL work without a key.</source>
      <translation>Les questions nécessitent une clé d’API Anthropic. Claude reçoit alors votre question, un résumé de chaque table avec ses premières lignes, et les résultats des étapes. Les premières étapes, Python et SQL fonctionnent sans clé.</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Lecture de %1…</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>Essayer un exemple</translation>
    </message>
    <message>
      <source>You can ask now. Your question is sent once the table has been read.</source>
      <translation>Vous pouvez déjà poser votre question. Elle sera envoyée une fois la table lue.</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Copy some rows from a spreadsheet or a web page first.</source>
      <translation>Copiez d’abord des lignes depuis un tableur ou une page web.</translation>
    </message>
    <message>
      <source>Sample orders</source>
      <translation>Exemple de commandes</translation>
    </message>
    <message>
      <source>The clipboard holds no table.</source>
      <translation>Le presse-papiers ne contient pas de table.</translation>
    </message>
    <message>
      <source>This project is still at work.</source>
      <translation>Un travail est encore en cours dans ce projet.</translation>
    </message>
    <message>
      <source>Untitled project</source>
      <translation>Projet sans titre</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>Patientez ou arrêtez-le, puis réessayez.</translation>
    </message>
  </context>
  <context>
    <name>assay::WorkspacePanel</name>
    <message>
      <source>Choose folder…</source>
      <translation>Choisir un dossier…</translation>
    </message>
    <message>
      <source>Code can then change or delete any file here, and nothing goes to the trash.</source>
      <translation>Le code peut alors modifier ou supprimer n’importe quel fichier ici, sans passer par la corbeille.</translation>
    </message>
    <message>
      <source>Let code write here</source>
      <translation>Autoriser le code à écrire ici</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Réinitialiser…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>Afficher le dossier</translation>
    </message>
    <message>
      <source>They are kept in the project's own folder.</source>
      <translation>Ils sont conservés dans le dossier du projet.</translation>
    </message>
    <message>
      <source>This conversation's working folder. Steps write their files here.</source>
      <translation>Le dossier de travail de cette conversation. Les étapes y écrivent leurs fichiers.</translation>
    </message>
    <message>
      <source>Use the project's folder</source>
      <translation>Utiliser celui du projet</translation>
    </message>
    <message>
      <source>Your files for all of this project's conversations. Code can read them, so Claude may see what they hold.</source>
      <translation>Vos fichiers pour toutes les conversations de ce projet. Le code peut les lire ; Claude peut donc en voir le contenu.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
    <message>
      <source>The result could not be written to standard output.</source>
      <translation>Impossible d’écrire le résultat sur la sortie standard.</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::ConversationCommand</name>
    <message>
      <source>--continue needs --project with the folder of an existing project.</source>
      <translation>--continue nécessite --project avec le dossier d’un projet existant.</translation>
    </message>
    <message>
      <source>--out needs a folder.</source>
      <translation>--out attend un dossier.</translation>
    </message>
    <message>
      <source>--project needs a folder.</source>
      <translation>--project attend un dossier.</translation>
    </message>
    <message>
      <source>Add this file or folder as a table. Repeatable.</source>
      <translation>Ajouter ce fichier ou dossier comme table. Répétable.</translation>
    </message>
    <message>
      <source>Chart: %1</source>
      <translation>Graphique : %1</translation>
    </message>
    <message>
      <source>Charts cannot be written to the folder %1.</source>
      <translation>Impossible d’écrire des graphiques dans le dossier %1.</translation>
    </message>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>Choisissez restricted, standard, large ou custom.</translation>
    </message>
    <message>
      <source>Keep the work in this project, made if missing.</source>
      <translation>Conserver le travail dans ce projet, créé au besoin.</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>Impossible de créer un dossier temporaire : %1.</translation>
    </message>
    <message>
      <source>Override a guess for the --data before it, as in “assay import”.</source>
      <translation>Remplacer une valeur détectée pour le --data qui précède, comme dans « assay import ».</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default), large or custom.</source>
      <translation>Les limites du bac à sable : restricted, standard (par défaut), large ou custom.</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>Aucun profil ne s’appelle « %1 ».</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>Avertissement : %1</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>Écrire les graphiques dans ce dossier (par défaut : un nouveau dossier temporaire).</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::ClientSandbox</name>
    <message>
      <source>MCP client</source>
      <translation>Client MCP</translation>
    </message>
    <message>
      <source>MCP client %1</source>
      <translation>Client MCP %1</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::HttpTransport</name>
    <message>
      <source>Choose another port, or 0 for any free one.</source>
      <translation>Choisissez un autre port, ou 0 pour n’importe quel port libre.</translation>
    </message>
    <message>
      <source>Port %1 cannot be used: %2.</source>
      <translation>Le port %1 ne peut pas être utilisé : %2.</translation>
    </message>
  </context>
</TS>

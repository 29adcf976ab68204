#include "execution/server_messages.h"

#include "core/text.h"
#include "core/version.h"

namespace assay {

Error ServerMessages::describe(const QString& server, const QString& code, const QString& detail)
{
    const QString said = shortened(detail.simplified(), 300);
    if (code == u"lost") {
        return {tr("The connection to the server %1 was lost.").arg(server),
            tr("Finished steps and their files are kept.")};
    }
    if (code == u"no_sandbox") {
        return {tr("Code cannot run on the server %1, because its sandbox did not start (%2).")
                    .arg(server, said),
            tr("Run assay doctor there.")};
    }
    if (code == u"files_too_large") {
        return {tr("The persistent workspace is too large to copy to the server %1: the limit is "
                   "4 GB and 20,000 files.")
                    .arg(server),
            tr("Choose a smaller folder, or run code on this computer.")};
    }
    if (code == u"too_many_files") {
        return {tr("A workspace holds more than 100,000 files, too many to share with the server "
                   "%1.")
                    .arg(server),
            tr("Delete some, or reset the workspace.")};
    }
    if (code == u"transfer") {
        return {tr("Files could not be copied to or from the server %1 (%2).").arg(server, said),
            tr("Check that both computers have free disk space.")};
    }
    if (code == u"malformed") {
        return {tr("The connection to the server %1 was closed, because it sent something that is "
                   "not allowed (%2).")
                .arg(server, said)};
    }
    return ofConnecting(server, code, said);
}

Error ServerMessages::ofConnecting(
    const QString& server, const QString& code, const QString& detail)
{
    if (code == u"no_ssh") {
        return {tr("The program ssh is not installed."),
            tr("Install OpenSSH (on Debian or Ubuntu: sudo apt install openssh-client).")};
    }
    if (code == u"unknown_key") {
        return {tr("The host key of the server %1 is not known, so nothing was sent.").arg(server),
            tr("Test the server in Settings to confirm its key, or connect to it once with ssh.")};
    }
    if (code == u"changed_key") {
        return {tr("The host key of the server %1 has changed, so nothing was sent. Someone may be "
                   "intercepting the connection.")
                    .arg(server),
            tr("If its administrator confirms the change, remove the old key from known_hosts, "
               "then remove the server and add it again.")};
    }
    if (code == u"login") {
        return {tr("The server %1 refused the login.").arg(server),
            tr("Assay never asks for a password. Check the user name, and use a key that is in "
               "your ssh agent or has no passphrase.")};
    }
    if (code == u"not_installed") {
        return {tr("Assay was not found on the server %1.").arg(server),
            tr("Install it there, or give its path in the server's settings.")};
    }
    if (code == u"version") {
        return {detail.isEmpty()
                ? tr("The server %1 has an older version of Assay.").arg(server)
                : tr("The server %1 has another version of Assay (%2).").arg(server, detail),
            tr("Install the same release as here (%1).").arg(version())};
    }
    if (code == u"not_serving") {
        return {tr("Assay did not start on the server %1 (%2).").arg(server, detail),
            tr("Run assay doctor there.")};
    }
    return {tr("The server %1 could not be reached (%2).").arg(server, detail),
        tr("Check its address, and that ssh connects to it from a terminal.")};
}

} // namespace assay

#include "execution/kernel_messages.h"

#include "core/text.h"

#include <QCoreApplication>

namespace assay {
namespace {

/// The values come from the sandbox, and so are quoted only in part.
class KernelWording {
    Q_DECLARE_TR_FUNCTIONS(KernelWording)

public:
    explicit KernelWording(const QJsonObject& error)
        : m_code(error[u"code"].toString())
        , m_args(error[u"args"].toObject())
    {
    }

    QString aboutData() const;
    QString aboutCode() const;
    QString aboutPaths() const;
    QString aboutTools() const;

private:
    QString name(QStringView key) const
    {
        return shortened(wellFormed(m_args[key].toString()).simplified(), 200);
    }
    QString bytes(QStringView key) const
    {
        return formatBytes(std::max<qint64>(0, m_args[key].toInteger()));
    }
    QString withSuggestion(const QString& sentence) const;

    QString m_code;
    QJsonObject m_args;
};

QString KernelWording::withSuggestion(const QString& sentence) const
{
    const QString closest = name(u"closest");
    return closest.isEmpty() ? sentence : sentence + u' ' + tr("Did you mean “%1”?").arg(closest);
}

QString KernelWording::aboutData() const
{
    const QString table = name(u"table");
    if (m_code == u"no_table")
        return withSuggestion(tr("There is no table named “%1”.").arg(table));
    if (m_code == u"no_column")
        return withSuggestion(tr("The table “%1” has no column “%2”.").arg(table, name(u"column")));
    if (m_code == u"damaged_table")
        return tr("The stored table “%1” is damaged. Remove it and add its file again.").arg(table);
    if (m_code == u"table_too_large") {
        return tr("Loading all of “%1” needs about %2, and there is room for %3. Load fewer "
                  "columns, or filter or summarise with SQL first.")
            .arg(table, bytes(u"needed"), bytes(u"room"));
    }
    if (m_code == u"result_too_large")
        return tr("The query's result is too large. Summarise, filter or select fewer columns.");
    if (m_code == u"query_too_large")
        return tr("The query needs too much memory. Filter first, or work in parts.");
    return {};
}

QString KernelWording::aboutCode() const
{
    if (m_code == u"query_not_text")
        return tr("sql() takes the query as text, in quotes.");
    if (m_code == u"no_variable")
        return tr("The variable “%1” no longer holds a table.").arg(name(u"variable"));
    if (m_code == u"no_input")
        return tr("A step cannot ask for input. Put the value in the code.");
    if (m_code == u"exit")
        return tr("exit() stopped the step early.");
    if (m_code == u"install")
        return tr("A step cannot install packages. Add them in Settings, under Packages.");
    if (m_code == u"offline") {
        return tr("This step tried to reach the network, and the sandbox blocked it. Only the "
                  "Custom profile can allow a domain.");
    }
    if (m_code == u"shell" || m_code == u"magic")
        return tr("Lines that start with ! or % work only in notebooks. Remove the line.");
    return {};
}

QString KernelWording::aboutPaths() const
{
    const QString path = name(u"path");
    if (m_code == u"no_files")
        return tr("Code has no access to the persistent workspace here.");
    if (m_code == u"read_only")
        return tr("The persistent workspace is read-only to code.");
    if (m_code == u"outside")
        return tr("“%1” is outside the workspace.").arg(path);
    if (m_code == u"link")
        return tr("“%1” is a link, and the file tools do not follow links.").arg(path);
    if (m_code == u"reserved")
        return tr("The name “%1” is reserved for Assay's own files.").arg(path);
    if (m_code == u"not_found")
        return withSuggestion(tr("There is no file or folder “%1”.").arg(path));
    if (m_code == u"not_file")
        return tr("“%1” is not a regular file.").arg(path);
    if (m_code == u"not_folder")
        return tr("“%1” is not a folder.").arg(path);
    if (m_code == u"not_text")
        return tr("“%1” is not a text file.").arg(path);
    if (m_code == u"system")
        return tr("The system refused the operation (%1).").arg(name(u"reason"));
    return {};
}

QString KernelWording::aboutTools() const
{
    const QString path = name(u"path");
    if (m_code == u"bad_input")
        return tr("The tool's input “%1” is missing or not valid.").arg(name(u"field"));
    if (m_code == u"no_match")
        return tr("The text to replace is not in “%1”.").arg(path);
    if (m_code == u"many_matches")
        return tr("The text to replace occurs more than once in “%1”.").arg(path);
    if (m_code == u"too_large_to_edit")
        return tr("“%1” is too large to edit. The limit is %2.").arg(path, bytes(u"limit"));
    if (m_code == u"encoding")
        return tr("The encoding of “%1” cannot hold the new text.").arg(path);
    if (m_code == u"needs_processes")
        return tr("Commands, Node.js and git need child processes.");
    if (m_code == u"no_program")
        return tr("%1 is not installed where the sandbox runs.").arg(name(u"program"));
    if (m_code == u"secret") {
        return tr("The commit was refused, because line %1 of “%2” holds %3.")
            .arg(QString::number(m_args[u"line"].toInteger()), path, name(u"kind"));
    }
    if (m_code == u"commit_too_large") {
        return tr("The commit was refused, because more than %1 of changes cannot be checked for "
                  "secrets.")
            .arg(bytes(u"limit"));
    }
    if (m_code == u"commit_unchecked")
        return tr("The commit was refused, because it could not be checked for secrets.");
    if (m_code == u"skips_check")
        return tr("“%1” was refused, because it could skip the check for secrets.")
            .arg(name(u"argument"));
    return {};
}

} // namespace

QString explainKernelError(const QJsonObject& error)
{
    const KernelWording wording(error);
    return wording.aboutData() + wording.aboutCode() + wording.aboutPaths() + wording.aboutTools();
}

} // namespace assay

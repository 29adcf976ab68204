#include "agent/audit_words.h"
#include "cli/command.h"
#include "core/hashing.h"

#include <QFileInfo>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class AuditCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(AuditCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addOption({u"project"_s, tr("Verify this project's log."), u"DIR"_s});
        parser.addOption({u"file"_s, tr("Verify this exported log."), u"FILE"_s});
        parser.addOption({u"expect"_s,
            tr("Fail unless the log still holds this hash, noted earlier."), u"HASH"_s});
        parser.addOption({u"list"_s, tr("Print every entry.")});
        parser.addOption({u"export"_s, tr("Write the log to this new file."), u"FILE"_s});
    }

    void start(const QCommandLineParser& parser) override
    {
        const QString expected = parser.value(u"expect"_s).toLower();
        if (parser.isSet(u"expect"_s) && !isSha256(expected))
            return fail(badInput(tr("--expect takes a hash of 64 hexadecimal digits.")).value());
        const auto chain = read(parser);
        if (!chain)
            return fail(chain.error());
        if (parser.isSet(u"export"_s)) {
            if (const auto written = exportTo(parser.value(u"export"_s), *chain); !written)
                return fail(written.error());
        }
        const bool lacksHash = !chain->fault && !expected.isEmpty() && !chain->holds(expected);
        if (parser.isSet(u"json"_s))
            printJson(asJson(*chain, lacksHash, parser.isSet(u"list"_s)));
        else
            print(asText(*chain, lacksHash, parser.isSet(u"list"_s)));
        finish(chain->fault || lacksHash ? WorkFailed : Done);
    }

private:
    static Result<AuditChain> read(const QCommandLineParser& parser)
    {
        if (parser.isSet(u"project"_s) == parser.isSet(u"file"_s))
            return badInput(tr("Give either --project or --file."));
        return parser.isSet(u"file"_s) ? AuditChain::readExport(parser.value(u"file"_s))
                                       : AuditChain::read(parser.value(u"project"_s));
    }

    static Result<> exportTo(const QString& path, const AuditChain& chain)
    {
        if (path.isEmpty())
            return badInput(tr("--export needs the name of a file."));
        // An earlier export may be the only evidence of what the log held.
        if (QFileInfo::exists(path))
            return badInput(tr("%1 exists already, and is not replaced.").arg(path));
        return writeFileAtomically(path, chain.exported());
    }

    static QString verdict(const AuditChain& chain, bool lacksHash)
    {
        return lacksHash ? tr("No entry has the expected hash. The log was rewritten or cut "
                              "short, or it is another project's.")
                         : chain.verdict();
    }

    static QJsonObject asJson(const AuditChain& chain, bool lacksHash, bool withEntries)
    {
        QJsonObject json{{u"ok"_s, !chain.fault && !lacksHash}, {u"count"_s, chain.entries.size()},
            {u"head"_s, chain.head()}, {u"message"_s, verdict(chain, lacksHash)},
            {u"fault"_s, QJsonValue()}};
        if (chain.fault) {
            json[u"fault"]
                = QJsonObject{{u"kind"_s, chain.fault->name()}, {u"number"_s, chain.fault->number}};
        } else if (lacksHash) {
            json[u"fault"] = QJsonObject{{u"kind"_s, u"unexpected"_s}, {u"number"_s, QJsonValue()}};
        }
        if (!withEntries)
            return json;
        QJsonArray entries;
        for (const AuditEntry& entry : chain.entries) {
            QJsonObject listed = entry.json();
            listed[u"hash"] = entry.hash;
            entries.append(listed);
        }
        json[u"entries"] = entries;
        return json;
    }

    static QString asText(const AuditChain& chain, bool lacksHash, bool withEntries)
    {
        QString text;
        for (qsizetype i = 0; withEntries && i < chain.entries.size(); ++i) {
            const AuditWords words = AuditWords::of(chain.entries[i]);
            text += u"%1  %2  %3 %4\n"_s.arg(QString::number(i + 1).rightJustified(5),
                words.time.toString(Qt::ISODate), words.kind.leftJustified(12), words.detail);
        }
        return text + verdict(chain, lacksHash) + u'\n' + tr("Latest hash: %1").arg(chain.head())
            + u'\n';
    }
};

} // namespace

std::unique_ptr<Command> makeAuditCommand()
{
    return std::make_unique<AuditCommand>();
}

} // namespace assay::cli

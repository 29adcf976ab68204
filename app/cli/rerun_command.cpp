#include "cli/command.h"
#include "cli/install_option.h"
#include "cli/passphrase_option.h"
#include "report/recipe/recipe_file.h"
#include "report/recipe/rerun.h"

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

QJsonArray changesToJson(const QList<Change>& changes, bool withVerdict)
{
    QJsonArray listed;
    for (const Change& change : changes) {
        QJsonObject json = change.toJson();
        if (withVerdict)
            json[u"same"] = change.same;
        listed.append(json);
    }
    return listed;
}

QJsonArray mismatchesToJson(const QList<Mismatch>& mismatches)
{
    QJsonArray listed;
    for (const Mismatch& each : mismatches) {
        listed.append(QJsonObject{{u"table"_s, each.table}, {u"column"_s, each.expected.name},
            {u"expected"_s, columnTypeName(each.expected.type)},
            {u"found"_s, each.found ? columnTypeName(*each.found) : QJsonValue()}});
    }
    return listed;
}

class RerunCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(RerunCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addPositionalArgument(u"FILE.assay"_s, tr("The recipe."));
        parser.addOptions({
            {u"data"_s, tr("Use this file or folder for one of the recipe's tables. Repeatable."),
                u"TABLE=FILE"_s},
            {u"map"_s,
                tr("Read the file's column NEW as the one that the recipe expects. With no NEW, go "
                   "on without. Repeatable."),
                u"TABLE.COLUMN=NEW"_s},
            {u"profile"_s, tr("The sandbox's limits: restricted, standard (default) or large."),
                u"NAME"_s},
        });
        declareInstallOption(parser);
        declarePassphraseOption(parser);
    }

    void start(const QCommandLineParser& parser) override
    {
        m_asJson = parser.isSet(u"json"_s);
        const auto profile = parser.isSet(u"profile"_s) ? Profile::named(parser.value(u"profile"_s))
                                                        : Profile::standard();
        if (!profile) {
            return fail({tr("There is no profile named “%1”.").arg(parser.value(u"profile"_s)),
                tr("Choose restricted, standard or large."), Error::Kind::BadInput});
        }
        const Result<> begun
            = open(parser)
                  .and_then([&] { return chooseData(parser); })
                  .and_then([&] { return chooseColumns(parser); })
                  .and_then([&] {
                      return installFromOption(parser, m_rerun->packages(), *profile, 0, this,
                          [this, profile](const Result<>& installed) { run(installed, *profile); });
                  });
        if (!begun)
            fail(begun.error());
    }

    void interrupt() override
    {
        if (m_rerun && m_rerun->isRunning())
            m_rerun->cancel();
        else
            finish(WorkFailed);
    }

private:
    Result<> open(const QCommandLineParser& parser)
    {
        const QString path = parser.positionalArguments().first();
        const auto recipe = passphraseFromOption(parser).and_then(
            [&](const QString& passphrase) { return RecipeFile::read(path, passphrase); });
        if (!recipe)
            return errorOf(recipe);
        if (!*recipe)
            return badInput(tr("%1 is encrypted.").arg(path), tr("Give --passphrase-file."));
        return Rerun::open(m_services, **recipe).map([this](auto rerun) {
            m_rerun = std::move(rerun);
        });
    }

    Result<> chooseData(const QCommandLineParser& parser)
    {
        for (const QString& pair : parser.values(u"data"_s)) {
            const QString table = pair.section(u'=', 0, 0);
            const QString path = pair.section(u'=', 1);
            if (path.isEmpty())
                return badInput(tr("--data takes TABLE=FILE, not “%1”.").arg(pair));
            if (m_rerun->sourceOf(table))
                return badInput(tr("--data names the table “%1” twice.").arg(table));
            if (auto chosen = m_rerun->setSource(table, Source::at({path})); !chosen)
                return chosen;
        }
        return {};
    }

    Result<> chooseColumns(const QCommandLineParser& parser)
    {
        for (const QString& pair : parser.values(u"map"_s)) {
            const QString expected = pair.section(u'=', 0, 0);
            const QString table = expected.section(u'.', 0, 0);
            if (!pair.contains(u'=') || expected.section(u'.', 1).isEmpty())
                return badInput(tr("--map takes TABLE.COLUMN=NEW, not “%1”.").arg(pair));
            if (!m_rerun->sourceOf(table))
                return badInput(tr("--map needs --data for the table “%1”.").arg(table));
            if (auto chosen
                = m_rerun->setMapping(table, expected.section(u'.', 1), pair.section(u'=', 1));
                !chosen)
                return chosen;
        }
        return {};
    }

    void run(const Result<>& installed, const Profile& profile)
    {
        if (!installed)
            return fail(installed.error());
        if (const QStringList missing = m_rerun->missingPackages(); !missing.isEmpty()) {
            printError(u"assay: "_s
                + tr("The recipe lists packages that are not installed. If you trust them, add: %1")
                    .arg(u"--install "_s + missing.join(u" --install "))
                + u'\n');
        }
        if (const QStringList others = m_rerun->otherVersions(); !others.isEmpty())
            printError(u"assay: "_s
                + tr("Versions differ from the recipe's: %1").arg(others.join(u", ")) + u'\n');
        connect(m_rerun.get(), &Rerun::finished, this, &RerunCommand::conclude);
        if (const Result<> started = m_rerun->start(profile); !started)
            fail({started.error().message, tr("Give --data TABLE=FILE."), started.error().kind});
    }

    void conclude(const Rerun::Outcome& outcome)
    {
        using enum Rerun::Outcome::Status;
        Error error = outcome.error;
        if (outcome.status == Mismatch)
            error.remedy = tr("Say which column to use with --map TABLE.COLUMN=NEW.");
        if (outcome.status == Failed && error.kind == Error::Kind::BadInput)
            return fail(error);
        QJsonArray warnings;
        for (const QString& warning : currentWarnings()) {
            warnings.append(warning);
            printError(tr("Warning: %1").arg(warning) + u'\n');
        }
        const Comparison& comparison = outcome.comparison;
        if (m_asJson) {
            printJson({{u"status"_s, statusName(outcome)},
                {u"error"_s, outcome.status == Ok ? QJsonValue() : error.text()},
                {u"same_data"_s, m_rerun->results().sameData},
                {u"figures"_s, changesToJson(comparison.figures, true)},
                {u"changes"_s, changesToJson(comparison.changes, false)},
                {u"unlisted_changes"_s, comparison.unlisted},
                {u"mismatches"_s, mismatchesToJson(outcome.mismatches)},
                {u"warnings"_s, warnings}});
        } else if (outcome.status == Ok) {
            printComparison(comparison);
        }
        if (outcome.status == Ok)
            finish(Done);
        else
            fail(error);
    }

    QStringList currentWarnings() const
    {
        QStringList warnings;
        for (const DocumentInput& input : m_rerun->results().inputs) {
            for (const Notice& notice : input.table.notices)
                warnings.append(u"%1: %2"_s.arg(input.table.name, notice.message()));
        }
        for (const StepResult& step : m_rerun->results().steps) {
            for (const StepWarning& warning : step.warnings) {
                if (warning.isAboutRows())
                    warnings.append(warning.message);
            }
        }
        return warnings;
    }

    static QString statusName(const Rerun::Outcome& outcome)
    {
        if (outcome.status == Rerun::Outcome::Status::Ok)
            return u"ok"_s;
        if (outcome.status == Rerun::Outcome::Status::Mismatch)
            return u"mismatch"_s;
        return outcome.error.kind == Error::Kind::Cancelled ? u"cancelled"_s : u"error"_s;
    }

    static void printComparison(const Comparison& comparison)
    {
        const auto side = [](const QString& text) { return text.isEmpty() ? u"–"_s : text; };
        QStringList lines{comparison.verdict()};
        for (const Change& figure : comparison.figures) {
            if (figure.same)
                lines.append(u"= %1: %2"_s.arg(figure.label, figure.before));
        }
        for (const Change& change : comparison.changes)
            lines.append(
                u"≠ %1: %2 → %3"_s.arg(change.label, side(change.before), side(change.after)));
        if (comparison.unlisted > 0)
            lines.append(tr("More changes that are not listed: %L1.").arg(comparison.unlisted));
        print(lines.join(u'\n') + u'\n');
    }

    std::unique_ptr<Rerun> m_rerun;
    bool m_asJson = false;
};

} // namespace

std::unique_ptr<Command> makeRerunCommand()
{
    return std::make_unique<RerunCommand>();
}

} // namespace assay::cli

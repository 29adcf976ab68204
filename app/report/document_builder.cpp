#include "report/document_builder.h"

#include "agent/open_project.h"
#include "agent/staleness.h"
#include "agent/tracing/tracer.h"
#include "core/background.h"
#include "core/deferred.h"
#include "report/branch.h"
#include "report/inputs.h"
#include "report/pins.h"
#include "store/privacy.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// A step that failed may have set variables before it did.
bool tookEffect(const Item& item)
{
    const StepResult& result = item.step.record.result;
    return item.step.revisionId != 0 && !result.variablesLost
        && (result.status == StepResult::Status::Ok || result.statements > 0);
}

bool involvesFiles(const Item& item)
{
    return item.action.fileCount > 0
        || (tookEffect(item)
            && (item.step.isCommand() || item.step.record.code.contains(u"PROJECT_FILES")));
}

QStringList namesUnknownTo(const Step& step, const QList<DocumentInput>& inputs)
{
    QStringList names;
    for (const DocumentInput& input : inputs)
        names += input.table.formerNames;
    names.removeIf([&](const QString& name) { return step.record.tableVersions.contains(name); });
    return names;
}

qint64 stepBefore(const QList<Item>& items, int row)
{
    const auto found = std::find_if(items.rend() - row, items.rend(), tookEffect);
    return found == items.rend() ? 0 : found->step.id;
}

/// An automatic title is the start of the first question, which may be withheld or may fit whole.
std::optional<QString> titleOf(const Branch& branch)
{
    constexpr qsizetype longestWholeQuestion = 120;
    if (branch.info.titleIsCustom)
        return branch.info.title;
    if (!branch.withheldRows.isEmpty())
        return {};
    const Item first = branch.items.value(0);
    const QString question
        = first.kind == Item::Kind::Question ? first.text.simplified() : QString();
    return question.isEmpty() || question.size() > longestWholeQuestion ? branch.info.title
                                                                        : question;
}

/// Gathers on the UI thread what it needs, and does the slow part in a copy of itself.
class DocumentBuilder {
    Q_DECLARE_TR_FUNCTIONS(DocumentBuilder)

public:
    DocumentBuilder(OpenProject& project, const DocumentOptions& options)
        : m_options(options)
        , m_blobs(project.project().blobs())
        , m_tracer(m_blobs, projectNotes(project.project()))
        , m_inputs(inputsOf(project.tables(), options.withHidden))
        , m_document{.made = QDateTime::currentDateTime(),
              .versions = versionsInUse(project.services().runtime, project.packages()),
              .packages = project.packages().wanted()}
    {
        const Privacy& privacy = project.tables().privacy();
        if (!options.withHidden && privacy.hidesColumns())
            m_earliestEra = privacy.settings().hidingEra;
    }

    Result<> readConversation(OpenProject& project, qint64 id)
    {
        return Branch::read(project, id, 0, m_earliestEra).map([&](const Branch& branch) {
            m_branches.append(branch);
            m_document.title = titleOf(branch).value_or(project.project().name());
        });
    }

    Result<> readReport(OpenProject& project)
    {
        const auto report = PinBoard(project.project()).read();
        if (!report)
            return errorOf(report);
        if (report->pins.isEmpty())
            return badInput(tr("The report is empty."), tr("Pin an answer, a table or a chart."));
        m_document.title = report->title.isEmpty() ? project.project().name() : report->title;
        m_pins = report->pins;
        for (const Pin& pin : std::as_const(m_pins)) {
            if (pin.conversationId == 0 || branchOf(pin) >= 0)
                continue;
            // A conversation that is gone leaves a note in the pin's place.
            const auto branch
                = Branch::read(project, pin.conversationId, pin.target.eventId, m_earliestEra);
            if (branch)
                m_branches.append(*branch);
            else if (branch.error().kind != Error::Kind::BadInput)
                return errorOf(branch);
        }
        return {};
    }

    Document build()
    {
        m_neededRows.resize(m_branches.size());
        if (m_pins.isEmpty())
            addConversation();
        for (const Pin& pin : std::as_const(m_pins))
            addPin(pin);
        for (int session = 0; session < m_branches.size(); ++session)
            addSteps(session);
        for (const DocumentInput& input : std::as_const(m_inputs)) {
            const QStringList names = input.table.formerNames + QStringList{input.table.name};
            if (m_named.intersects({names.begin(), names.end()}))
                m_document.inputs.append(input);
        }
        m_document.warnings = importWarnings(m_document.inputs) + m_document.warnings;
        if (m_document.restsOnFiles)
            m_document.warnings.append(filesRemark());
        for (DocumentStep& step : m_document.steps)
            step.setting.unknownNames = namesUnknownTo(step.step, m_document.inputs);
        m_document.models.removeDuplicates();
        return m_document;
    }

private:
    qsizetype branchOf(const Pin& pin) const
    {
        const auto found = std::ranges::find_if(m_branches, [&](const Branch& branch) {
            return branch.info.id == pin.conversationId && branch.rowOf(pin.target.eventId) >= 0;
        });
        return found == m_branches.end() ? -1 : found - m_branches.begin();
    }

    void omit(const QString& why)
    {
        QList<Block>& blocks = m_document.blocks;
        if (blocks.isEmpty() || blocks.last().text != why)
            blocks.append({Block::Kind::Omission, why});
    }

    void withhold()
    {
        ++m_document.withheld;
        omit(tr("Left out, because it may hold values of columns that were hidden afterwards."));
    }

    void addAnswer(const QList<Item>& items, int row)
    {
        Block block{.text = items[row].text,
            .stepId = stepBefore(items, row),
            .stale = items[row].stale,
            .figures = m_tracer.trace(items, row)};
        for (Figure& figure : block.figures) {
            if (figure.receipt && !m_options.withCode)
                figure.receipt->code.clear();
        }
        m_document.blocks.append(block);
    }

    void addCode(const Step& step)
    {
        if (m_options.withCode) {
            m_document.blocks.append(
                {Block::Kind::Code, step.record.code, headingOf(step), step.id});
        }
    }

    void addStep(const Branch& branch, const Item& item)
    {
        const Step& step = item.step;
        addCode(step);
        m_document.blocks += resultBlocks(step, stepLabel(step),
            {.outputs = loadOutputs(step.record.outputs, m_blobs),
                .warnings = step.record.result.warnings},
            branch.resultsDir, item.stale);
    }

    void addConversation()
    {
        const Branch& branch = m_branches.first();
        m_neededRows[0] = int(branch.items.size());
        for (int row = 0; row < branch.items.size(); ++row) {
            const Item& item = branch.items[row];
            if (branch.withheldRows.contains(row))
                withhold();
            else if (item.kind == Item::Kind::Question)
                m_document.blocks.append(
                    {Block::Kind::Question, item.text, {}, stepBefore(branch.items, row)});
            else if (item.kind == Item::Kind::Answer && item.concludes)
                addAnswer(branch.items, row);
            else if (item.step.revisionId
                && item.step.record.result.status == StepResult::Status::Ok)
                addStep(branch, item);
            else if (tookEffect(item))
                addCode(item.step);
        }
    }

    void addPin(const Pin& pin)
    {
        const bool isProse = pin.target.kind <= PinTarget::Kind::Answer;
        const qsizetype index = branchOf(pin);
        if (pin.conversationId != 0 && index < 0)
            return omit(tr("Left out, because its conversation was deleted."));
        const int row = index < 0 ? -1 : m_branches[index].rowOf(pin.target.eventId);
        if (index >= 0 && m_branches[index].withheldRows.contains(row))
            return withhold();
        if (isProse && !pin.title.isEmpty())
            m_document.blocks.append({Block::Kind::Heading, pin.title});
        if (index < 0)
            return m_document.blocks.append({Block::Kind::Prose, pin.text.value_or(QString())});

        const Branch& branch = m_branches[index];
        m_neededRows[index] = std::max(m_neededRows[index], row + 1);
        if (isProse) {
            QList<Item> edited = branch.items;
            edited[row].text = pin.text.value_or(edited[row].text);
            return addAnswer(edited, row);
        }
        const Item& item = branch.items[row];
        const int output = pin.target.indexIn(item.step);
        if (output < 0)
            return omit(tr("Left out, because its step no longer shows it."));
        addCode(item.step);
        m_document.blocks
            += resultBlocks(item.step, pin.title.isEmpty() ? stepLabel(item.step) : pin.title,
                {.outputs = loadOutputs({item.step.record.outputs[output]}, m_blobs)},
                branch.resultsDir, item.stale);
        if (pin.text && !pin.text->isEmpty())
            m_document.blocks.append({Block::Kind::Prose, *pin.text});
    }

    void addSteps(int session)
    {
        const Branch& branch = m_branches[session];
        m_document.models += branch.models;
        qint64 previousId = 0;
        for (const Item& item : branch.items.first(m_neededRows[session])) {
            m_document.restsOnFiles = m_document.restsOnFiles || involvesFiles(item);
            if (!tookEffect(item))
                continue;
            DocumentStep step{item.step, {}, session, branch.info.seed, item.stale};
            if (!item.step.isCommand()) {
                step.setting.restarts
                    = previousId != 0 && branch.restartsBetween(previousId, item.step.revisionId);
                previousId = item.step.revisionId;
            }
            const QStringList named = namedTables(item.step.record);
            m_named += QSet(named.begin(), named.end());
            step.step.title = stepLabel(item.step);
            m_document.warnings += numberedRowWarnings(item.step, item.step.record.result);
            step.outputs = loadOutputs(item.step.record.outputs, m_blobs);
            if (!m_options.withCode)
                step.step.record.code.clear();
            m_document.steps.append(step);
        }
    }

    DocumentOptions m_options;
    BlobStore m_blobs;
    Tracer m_tracer;
    QList<DocumentInput> m_inputs;
    Document m_document;
    int m_earliestEra = 0;
    QList<Branch> m_branches;
    QList<int> m_neededRows; ///< Of each branch.
    QList<Pin> m_pins;
    QSet<QString> m_named;
};

DocumentSource sourceReading(
    OpenProject& project, const std::function<Result<>(DocumentBuilder&)>& read)
{
    return [&project, read](
               const DocumentOptions& options, QObject* context, Callback<Document> done) {
        DocumentBuilder builder(project, options);
        if (const Result<> gathered = read(builder); !gathered)
            return deferred(context, std::move(done))(errorOf(gathered));
        inBackground(
            context, [builder] { return DocumentBuilder(builder).build(); }, std::move(done));
    };
}

} // namespace

DocumentSource conversationSource(OpenProject& project, qint64 conversationId)
{
    return sourceReading(project, [&project, conversationId](DocumentBuilder& builder) {
        return builder.readConversation(project, conversationId);
    });
}

DocumentSource reportSource(OpenProject& project)
{
    return sourceReading(
        project, [&project](DocumentBuilder& builder) { return builder.readReport(project); });
}

} // namespace assay

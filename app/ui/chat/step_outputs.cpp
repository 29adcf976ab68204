#include "ui/chat/step_outputs.h"

#include "core/background.h"
#include "ui/charts/interactive_chart.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/console_view.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/result_table_view.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace assay {
namespace {

/// Less is read within a few milliseconds, and then the row has its true height at once.
bool isSlowToLoad(const QJsonArray& saved, const BlobStore& blobs)
{
    constexpr qint64 mostBytes = 200'000;
    qint64 bytes = 0;
    for (const QJsonValue output : saved)
        bytes += QFileInfo(blobs.path(output[u"content_blob"].toString())).size();
    return bytes > mostBytes;
}

} // namespace

StepOutputs::StepOutputs(BlobStore blobs, QVBoxLayout& inside, QVBoxLayout& below, QObject* parent)
    : QObject(parent)
    , m_blobs(std::move(blobs))
    , m_inside(inside)
    , m_below(below)
{
}

void StepOutputs::present(const Step& step, bool expanded)
{
    const bool live = step.state != Step::State::Finished;
    const qint64 revisionId = live ? 0 : step.revisionId;
    if (revisionId != m_revisionId) {
        // What was shown live is the start of what was saved, unless the run was abandoned.
        const bool continuesLiveRun = m_revisionId == 0 && revisionId > m_lastSavedId;
        if (!continuesLiveRun)
            clear();
        m_revisionId = revisionId;
        m_lastSavedId = step.revisionId;
        load(step);
    }
    if (m_wantedOnceLoaded) {
        m_wantedOnceLoaded = expanded;
        return;
    }

    const QList<Output>& outputs = live ? step.liveOutputs : m_loaded;
    for (; m_chartsUpTo < outputs.size(); ++m_chartsUpTo)
        addChart(outputs[m_chartsUpTo], live ? QJsonValue() : step.record.outputs[m_chartsUpTo]);
    if (!expanded)
        return;

    if (m_insideUpTo > 0 && m_insideUpTo <= outputs.size())
        addText(outputs[m_insideUpTo - 1], m_textLength);
    for (; m_insideUpTo < outputs.size(); ++m_insideUpTo) {
        if (outputs[m_insideUpTo].kind == Output::Kind::Table)
            addTable(outputs[m_insideUpTo], m_insideUpTo);
        addText(outputs[m_insideUpTo], 0);
    }
    // A limit or a stop is explained by the card's banner; its traceback would only be noise.
    const StepResult& result = step.record.result;
    const bool raised
        = result.status == StepResult::Status::Error && !result.error.traceback.isEmpty();
    if (!live && raised && !std::exchange(m_errorShown, true)) {
        m_console = nullptr;
        console().append(result.error.traceback, ConsoleView::Tone::Error);
    }
}

void StepOutputs::offerTables(const std::function<bool(qsizetype)>& isKept, bool busy)
{
    using enum ResultTableView::Opening;
    for (const auto& [index, table] : m_tables.asKeyValueRange()) {
        const bool kept = m_revisionId > 0 && isKept(index);
        if (kept)
            table.view->setOpening(AtOnce);
        else
            table.view->setOpening(busy || m_revisionId <= 0 ? Unavailable : AfterRerun);
        // What is shown is rounded and cut short, so it is never exported in the table's place.
        table.exporting->setEnabled(kept);
        table.exporting->setToolTip(
            kept ? QString() : tr("Open it in the grid, and export it from there."));
    }
}

void StepOutputs::offerPins(const std::function<QWidget*(qsizetype)>& makePin)
{
    if (m_revisionId <= 0)
        return;
    const auto places = std::exchange(m_pinPlaces, {});
    for (const auto& [index, place] : places.asKeyValueRange())
        place(makePin(index));
}

void StepOutputs::load(const Step& step)
{
    m_loaded.clear();
    m_wantedOnceLoaded.reset();
    if (step.state != Step::State::Finished)
        return;
    if (!isSlowToLoad(step.record.outputs, m_blobs)) {
        m_loaded = loadOutputs(step.record.outputs, m_blobs);
        return;
    }
    m_wantedOnceLoaded = false;
    inBackground(
        this, [saved = step.record.outputs, blobs = m_blobs] { return loadOutputs(saved, blobs); },
        [this, step](const QList<Output>& outputs) {
            if (step.revisionId != m_revisionId || !m_wantedOnceLoaded)
                return;
            m_loaded = outputs;
            present(step, *std::exchange(m_wantedOnceLoaded, {}));
            emit loaded();
        });
}

void StepOutputs::clear()
{
    for (QWidget* widget : std::exchange(m_widgets, {})) {
        widget->hide();
        widget->deleteLater();
    }
    m_tables.clear();
    m_pinPlaces.clear();
    m_console = nullptr;
    m_chartsUpTo = m_insideUpTo = m_textLength = 0;
    m_errorShown = false;
}

void StepOutputs::addChart(const Output& output, const QJsonValue& saved)
{
    if (output.kind == Output::Kind::Chart) {
        auto* chart = new InteractiveChart;
        chart->setChart(output.chart);
        return addBelow(chart);
    }
    if (output.kind != Output::Kind::Image)
        return;
    ChartView::SvgSource svg;
    if (!output.svg.isEmpty())
        svg = [bytes = output.svg] { return bytes; };
    else if (hasSvg(saved))
        svg = [saved, blobs = m_blobs] { return loadSvg(saved, blobs); };
    addBelow(new ChartView(output.png, output.size, svg, output.text));
}

void StepOutputs::addBelow(QWidget* chart)
{
    auto* holder = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(0, holder);
    column->addWidget(chart);
    m_pinPlaces[m_chartsUpTo]
        = [column](QWidget* pin) { column->addWidget(pin, 0, Qt::AlignRight); };
    m_below.addWidget(holder);
    holder->show();
    m_widgets.append(holder);
}

void StepOutputs::addText(const Output& output, qsizetype from)
{
    m_textLength = output.text.size();
    if (output.kind == Output::Kind::Table || output.kind == Output::Kind::Image
        || output.kind == Output::Kind::Chart || from >= m_textLength)
        return;
    const bool isValue = output.kind == Output::Kind::Value;
    console().append(isValue ? output.text + u'\n' : output.text.mid(from),
        output.kind == Output::Kind::Stderr ? ConsoleView::Tone::Stderr
                                            : ConsoleView::Tone::Stdout);
}

void StepOutputs::addTable(const Output& output, qsizetype index)
{
    auto* table = new ResultTableView(output.table);
    connect(table, &ResultTableView::expandedChanged, this, &StepOutputs::reshaped);
    connect(table, &ResultTableView::openWanted, this, [this, index] { emit openWanted(index); });
    auto* exporting = new Button(tr("Export…"), Button::Role::Quiet);
    table->addToFooter(exporting);
    m_pinPlaces[index] = [table](QWidget* pin) { table->addToFooter(pin); };
    exporting->setObjectName("exportTable");
    exporting->setAccessibleName(tr("Export table"));
    connect(exporting, &Button::clicked, this,
        [this, index, shown = output.table] { emit exportWanted(index, shown); });
    m_tables.insert(index, {table, exporting});
    addInside(table);
    m_console = nullptr;
}

void StepOutputs::addInside(QWidget* widget)
{
    for (QWidget* part : std::initializer_list<QWidget*>{new Divider, widget}) {
        m_inside.addWidget(part);
        part->show();
        m_widgets.append(part);
    }
}

ConsoleView& StepOutputs::console()
{
    if (!m_console) {
        m_console = new ConsoleView;
        connect(m_console, &ConsoleView::expandedChanged, this, &StepOutputs::reshaped);
        addInside(m_console);
    }
    return *m_console;
}

} // namespace assay

#include "ui/charts/chart_tab.h"

#include "core/text.h"
#include "data/chart_words.h"
#include "data/data_service.h"
#include "ui/charts/chart_controls.h"
#include "ui/charts/interactive_chart.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QBoxLayout>
#include <QHash>
#include <QJsonArray>
#include <QLocale>
#include <QTimer>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {

class ChartTab::Private {
public:
    Private(ChartTab& tab, DataService& service)
        : m_tab(tab)
        , m_service(service)
    {
    }

    void setTable(const Table& table, const QString& path)
    {
        if (path == m_path && table.name == m_table.name && table.columns == m_table.columns)
            return;
        // The same file under another name has only been renamed.
        if (std::exchange(m_path, path) != path)
            m_view = {};
        else if (m_choices.contains(m_table.name))
            m_choices.insert(table.name, m_choices.take(m_table.name));
        m_table = table;
        m_tableIsNew = true;
        invalidate();
    }

    void setView(const QJsonObject& view)
    {
        if (std::exchange(m_view, view) != view)
            invalidate();
    }

    /// Catches up with the table and the view, if they have changed.
    void refresh()
    {
        if (!m_tab.isVisible() || !std::exchange(m_stale, false))
            return;
        if (!m_controls)
            build();
        const bool chartable = !m_path.isEmpty() && !m_table.columns.isEmpty();
        for (QWidget* part : std::as_const(m_chrome))
            part->setVisible(chartable);
        if (!chartable) {
            m_state->showMessage(Icon::Chart, ChartTab::tr("Nothing to chart yet"),
                ChartTab::tr("Add a file, and a first chart of it appears here."));
            return showChart(false);
        }
        if (std::exchange(m_tableIsNew, false))
            startTable();
        compute();
    }

private:
    /// What the user chose for a table, which is there again when they come back to it.
    struct Choices {
        QStringList columns;
        ChartRequest request;
        QJsonObject titles;
    };

    void invalidate()
    {
        cancel();
        m_stale = true;
        // A table and its view arrive one after the other.
        QTimer::singleShot(0, &m_tab, [this] { refresh(); });
    }

    void build()
    {
        m_controls = new ChartControls;
        m_chart = new InteractiveChart;
        m_chart->setFramed(false);
        m_state = new EmptyState;
        m_status = new Label({}, TextRole::Small, Color::Muted);
        m_status->setObjectName("chartStatus"_L1);
        m_status->setOverflow(Label::Overflow::Elide);
        m_spinner = new Spinner;
        m_spinner->setAccessibleName(ChartTab::tr("Drawing the chart…"));
        auto* footer = new QWidget;
        auto* row = new QHBoxLayout(footer);
        row->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
        row->addWidget(m_status, 1);
        row->addWidget(m_spinner);
        m_chrome = {m_controls, new Divider, new Divider, footer};

        auto* column = new QVBoxLayout(&m_tab);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(m_chrome[0]);
        column->addWidget(m_chrome[1]);
        column->addWidget(m_chart, 1);
        column->addWidget(m_state, 1);
        column->addWidget(m_chrome[2]);
        column->addWidget(m_chrome[3]);

        m_detailDelay.setSingleShot(true);
        m_detailDelay.setInterval(150);
        connect(&m_detailDelay, &QTimer::timeout, &m_tab, [this] { fetchDetail(); });
        connect(m_state, &EmptyState::actionTriggered, &m_tab, [this] { compute(); });
        connect(m_controls, &ChartControls::changed, &m_tab, [this] { takeChoices(); });
        connect(m_chart, &InteractiveChart::titlesEdited, &m_tab,
            [this](const QJsonObject& titles) { m_choices[m_table.name].titles = titles; });
        connect(m_chart, &InteractiveChart::detailWanted, &m_tab,
            [this](const QRectF& range) { wantDetail(range); });
    }

    void startTable()
    {
        const ChartAdvisor advisor(m_table);
        QStringList names;
        for (const Column& column : std::as_const(m_table.columns))
            names.append(column.name);
        Choices& choices = m_choices[m_table.name];
        if (choices.columns != names || !advisor.canDraw(choices.request.kind))
            choices = {names, advisor.suggestion(), {}};
        choices.request = advisor.completed(choices.request);
        m_controls->setChoices(advisor, choices.request);
        m_status->clear();
        showChart(false);
    }

    void takeChoices()
    {
        Choices& choices = m_choices[m_table.name];
        const ChartRequest& request = m_controls->request();
        // A title written for other numbers would mislead.
        if (request.x != choices.request.x || request.y != choices.request.y
            || request.aggregate != choices.request.aggregate)
            choices.titles = {};
        choices.request = request;
        compute();
    }

    void showChart(bool shown)
    {
        m_chart->setVisible(shown);
        m_state->setVisible(!shown);
    }

    void cancel()
    {
        m_detailDelay.stop();
        m_job.reset();
        m_computing = false;
        if (m_spinner)
            m_spinner->hide();
    }

    void ask(const QJsonObject& spec, const Callback<QJsonObject>& done)
    {
        cancel();
        m_job = std::make_unique<QObject>();
        m_spinner->setVisible(!m_chart->isHidden());
        const QJsonObject request{
            {u"type"_s, u"chart.compute"_s}, {u"spec"_s, spec}, {u"view"_s, m_view}};
        m_service.request(request, {m_path}, {}, m_job.get(), {},
            [this, done](const Result<QJsonObject>& answer) {
                m_spinner->hide();
                m_computing = false;
                if (!answer)
                    return done(answer);
                if (const QJsonValue refusal = (*answer)[u"refusal"]; refusal.isObject())
                    return done(tl::unexpected(ChartWords::refusal(
                        refusal[u"code"].toString(), refusal[u"args"].toObject())));
                done((*answer)[u"chart"].toObject());
            });
    }

    void compute()
    {
        if (m_chart->isHidden())
            m_state->showBusy(ChartTab::tr("Drawing the chart…"));
        ask(m_controls->request().toJson(m_table.columns),
            [this](const Result<QJsonObject>& description) { present(description); });
        m_computing = true;
    }

    void present(const Result<QJsonObject>& description)
    {
        showChart(description.has_value());
        if (!description) {
            m_state->showMessage(Icon::Warning, ChartTab::tr("This chart cannot be drawn"),
                description.error().text());
            if (description.error().kind != Error::Kind::BadInput)
                m_state->setAction(ChartTab::tr("Try again"));
            return;
        }
        QJsonObject titled = *description;
        const QJsonObject titles = m_choices[m_table.name].titles;
        for (const QString& key : titles.keys())
            titled.insert(key, titles[key]);
        m_chart->setChart(titled);
        const qint64 rows = titled[u"rows"].toInteger();
        m_status->setText(m_view.isEmpty()
                ? formatRows(rows)
                : ChartTab::tr("%1 of %2, as filtered under Data")
                      .arg(QLocale().toString(rows), formatRows(m_table.rowCount)));
    }

    void wantDetail(const QRectF& range)
    {
        // The chart that was zoomed is about to be replaced.
        if (m_computing)
            return;
        cancel();
        m_window = range;
        if (!range.isNull())
            m_detailDelay.start();
    }

    void fetchDetail()
    {
        QJsonObject spec = m_controls->request().toJson(m_table.columns);
        spec.insert(u"window",
            QJsonArray{m_window.left(), m_window.right(), m_window.top(), m_window.bottom()});
        // Without the detail the thinned points stay, and their note with them.
        ask(spec, [this](const Result<QJsonObject>& description) {
            if (description)
                m_chart->setDetail(*description);
        });
    }

    ChartTab& m_tab;
    DataService& m_service;
    Table m_table;
    QString m_path;
    QJsonObject m_view;
    QHash<QString, Choices> m_choices;
    bool m_stale = true;
    bool m_tableIsNew = false;
    bool m_computing = false;
    std::unique_ptr<QObject> m_job; ///< Destroying it cancels the request.
    QRectF m_window;
    QTimer m_detailDelay;

    ChartControls* m_controls = nullptr;
    InteractiveChart* m_chart = nullptr;
    EmptyState* m_state = nullptr;
    Label* m_status = nullptr;
    Spinner* m_spinner = nullptr;
    QList<QWidget*> m_chrome;
};

ChartTab::ChartTab(DataService& service, QWidget* parent)
    : QWidget(parent)
    , m_private(std::make_unique<Private>(*this, service))
{
}

ChartTab::~ChartTab() = default;

void ChartTab::setTable(const Table& table, const QString& path)
{
    m_private->setTable(table, path);
}

void ChartTab::setView(const QJsonObject& view)
{
    m_private->setView(view);
}

void ChartTab::showEvent(QShowEvent*)
{
    QTimer::singleShot(0, this, [this] { m_private->refresh(); });
}

} // namespace assay

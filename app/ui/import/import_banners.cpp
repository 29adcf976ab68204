#include "ui/import/import_banners.h"

#include "core/text.h"
#include "data/table_parts.h"
#include "ui/import/import_options_dialog.h"
#include "ui/import/part_chooser.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int bannerNoticesAtFirst = 2;
constexpr int bannerNoticesAtMost = 8;
constexpr int bannerNoticeLength = 300;
constexpr auto dateQuestion = "date_order_guessed"_L1;
constexpr auto numberQuestion = "decimal_mark_guessed"_L1;

} // namespace

ImportBanners::ImportBanners(QWidget* parent)
    : QWidget(parent)
    , m_source(new Banner(Banner::Tone::Info))
    , m_dates(new Banner(Banner::Tone::Warning))
    , m_numbers(new Banner(Banner::Tone::Warning))
    , m_notices(new Banner(Banner::Tone::Warning))
{
    m_source->setObjectName("source");
    m_dates->setObjectName("dateQuestion");
    m_numbers->setObjectName("numberQuestion");
    m_notices->setObjectName("notices");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (Banner* banner : {m_source, m_dates, m_numbers, m_notices}) {
        layout->addWidget(banner);
        banner->hide();
    }
}

void ImportBanners::setTable(TableLibrary* library, const QString& name)
{
    if (library != m_library) {
        if (m_library)
            m_library->disconnect(this);
        m_library = library;
        if (library) {
            connect(library, &TableLibrary::changed, this, &ImportBanners::follow);
            connect(library, &TableLibrary::pendingChanged, this, &ImportBanners::follow);
        }
    }
    if (std::exchange(m_name, name) != name)
        m_allNotices = false;
    follow();
}

void ImportBanners::follow()
{
    const auto table = m_library ? m_library->table(m_name) : std::nullopt;
    const auto import = table ? m_library->pendingImport(m_name) : std::nullopt;
    Shown now;
    if (table)
        now = {m_name, table->fileId, m_library->sourceState(m_name), Reading::No, m_allNotices};
    if (import)
        now.reading = import->error ? Reading::Failed : Reading::Running;
    if (now.reading == Reading::Running)
        m_source->setText(import->progressText());
    if (std::exchange(m_shown, now) == now)
        return;
    for (Banner* banner : {m_source, m_dates, m_numbers, m_notices}) {
        banner->clearLinks();
        banner->hide();
    }
    if (!table)
        return;
    showSource(*table, import);
    showQuestion(*m_dates, *table, dateQuestion);
    showQuestion(*m_numbers, *table, numberQuestion);
    showNotices(*table);
}

void ImportBanners::showSource(const Table& table, const std::optional<PendingImport>& import)
{
    const bool isSet = Source::of(table).isSet();
    const auto refresh = [this] { report(m_library->refresh(m_name)); };
    m_source->setTone(
        m_shown.reading == Reading::Failed ? Banner::Tone::Error : Banner::Tone::Info);
    if (import && import->error) {
        m_source->setText(import->error->text());
        addLink(*m_source, tr("Try again"), "refresh", [this, options = import->request.options] {
            report(m_library->reread(m_name, options));
        });
        addLink(*m_source, tr("Import options…"), "importOptions",
            [this] { ImportOptionsDialog::offer(*m_library, m_name, window()); });
        addLink(*m_source, tr("Dismiss"), "dropImport",
            [this, id = import->id] { m_library->dismiss(id); });
    } else if (import) {
        addLink(*m_source, tr("Cancel"), "dropImport",
            [this, id = import->id] { m_library->cancel(id); });
    } else if (m_shown.state == SourceState::Missing) {
        m_source->setText(isSet
                ? tr("Some of the original files have moved or are gone. This is the stored copy.")
                : tr("The original file has moved or is gone. This is the stored copy."));
    } else if (m_shown.state == SourceState::Changed) {
        m_source->setText(isSet ? tr("The files have changed since they were read.")
                                : tr("The file has changed since it was read."));
        addLink(*m_source, tr("Refresh"), "refresh", refresh);
    } else {
        return;
    }
    m_source->show();
}

void ImportBanners::showQuestion(Banner& banner, const Table& table, const QString& kind)
{
    const auto notice = std::ranges::find(table.notices, kind, &Notice::kind);
    if (notice == table.notices.end() || m_shown.reading == Reading::Running)
        return;
    banner.setText(shortened(notice->message(), bannerNoticeLength));
    const auto addAnswer = [&](const QString& key, const char* value, const QString& text) {
        ImportOptions options = table.options;
        options.insert(key, QLatin1StringView(value));
        addLink(
            banner, text, value, [this, options] { report(m_library->reread(m_name, options)); });
    };
    if (kind == dateQuestion) {
        addAnswer(u"dates"_s, "dmy", tr("The day comes first"));
        addAnswer(u"dates"_s, "mdy", tr("The month comes first"));
    } else {
        addAnswer(u"decimal"_s, "point", tr("The point marks decimals"));
        addAnswer(u"decimal"_s, "comma", tr("The comma marks decimals"));
    }
    banner.show();
}

void ImportBanners::showNotices(const Table& table)
{
    QStringList lines;
    for (const Notice& notice : table.notices) {
        if (notice.kind != dateQuestion && notice.kind != numberQuestion)
            lines.append(shortened(notice.message(), bannerNoticeLength));
    }
    if (lines.isEmpty())
        return;
    m_notices->setText(
        lines.mid(0, m_allNotices ? bannerNoticesAtMost : bannerNoticesAtFirst).join(u'\n'));
    m_notices->show();
    const auto addDialogLink = [&](const QString& text, const char* name, ImportPage page) {
        addLink(*m_notices, text, name,
            [this, page] { ImportOptionsDialog::offer(*m_library, m_name, window(), page); });
    };
    if (lines.size() > bannerNoticesAtMost) {
        addDialogLink(tr("Show all %1").arg(lines.size()), "allNotices", ImportPage::Notices);
    } else if (lines.size() > bannerNoticesAtFirst) {
        addLink(*m_notices, m_allNotices ? tr("Show less") : tr("Show all %1").arg(lines.size()),
            "allNotices", [this] {
                m_allNotices = !m_allNotices;
                follow();
            });
    }
    if (!m_library->requestFor(m_name))
        return;
    if (hasPartsToChoose(table) && !table.options.contains(partOption(table))) {
        addLink(*m_notices, choosePartsTitle(table), "chooseParts",
            [this] { offerParts(*m_library, m_name, this); });
    }
    if (!table.skipped.isEmpty())
        addDialogLink(tr("Lines set aside"), "setAside", ImportPage::SetAside);
    addDialogLink(tr("Import options…"), "importOptions", ImportPage::Rows);
}

void ImportBanners::addLink(
    Banner& banner, const QString& text, const char* name, std::function<void()> action)
{
    Button* link = banner.addLink(text);
    link->setObjectName(name);
    connect(link, &Button::clicked, this, [this, run = std::move(action)] {
        if (m_library)
            run();
    });
}

void ImportBanners::report(const Result<qint64>& started)
{
    if (started)
        return;
    m_source->setTone(Banner::Tone::Error);
    m_source->setText(started.error().text());
    m_source->show();
}

} // namespace assay

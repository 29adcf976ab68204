#include "ui/report/recipe_dialog.h"

#include "core/background.h"
#include "core/deferred.h"
#include "report/recipe/recipe_documents.h"
#include "report/recipe/recipe_file.h"
#include "ui/chat/row_parts.h"
#include "ui/report/chart_drawer.h"
#include "ui/report/document_view.h"
#include "ui/report/export_dialog.h"
#include "ui/report/recipe_inputs.h"
#include "ui/settings/install_form.h"
#include "ui/table_actions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

DocumentSource sourceMaking(std::function<Document(bool withCode)> make)
{
    return [make = std::move(make)](
               const DocumentOptions& options, QObject* context, Callback<Document> done) {
        inBackground(context, [make, options] { return make(options.withCode); }, std::move(done));
    };
}

} // namespace

RecipeDialog::RecipeDialog(
    Services& services, const QString& path, const QStringList& files, QWidget* parent)
    : QDialog(parent)
    , m_services(services)
    , m_path(path)
    , m_offered(files)
    , m_column(bareLayout<QVBoxLayout>(theme::spaceM))
    , m_passphrase(new QLineEdit)
    , m_profile(new QComboBox)
    , m_status(new Banner)
    , m_view(new DocumentView)
{
    setObjectName("recipeDialog");
    setWindowTitle(QFileInfo(path).fileName().replace(u"[*]"_s, u"[*][*]"_s));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    resize(QSize(1140, 740).boundedTo(screen()->availableSize() * 0.9));
    m_passphrase->setObjectName("passphrase");
    m_passphrase->setEchoMode(QLineEdit::Password);
    m_passphrase->setAccessibleName(tr("Passphrase"));
    m_passphrase->setPlaceholderText(m_passphrase->accessibleName());
    m_profile->setAccessibleName(tr("Sandbox profile"));
    for (const Profile& each : Profile::builtIn())
        m_profile->addItem(tr("Profile: %1").arg(each.name()), each.id);
    m_profile->setCurrentIndex(m_profile->findData(Profile::standard().id));
    m_status->setObjectName("recipeStatus");
    m_status->setRounded(true);

    m_column->addWidget(
        smallParagraph(tr("A recipe's code runs only when you choose Run: in a fresh "
                          "sandbox, offline, and without Claude.")));
    m_column->addWidget(m_passphrase);
    m_column->addStretch();
    auto* scrolled = new QScrollArea;
    scrolled->setWidget(new QWidget);
    scrolled->widget()->setLayout(m_column);
    scrolled->setWidgetResizable(true);
    scrolled->setFrameShape(QFrame::NoFrame);
    scrolled->setFocusPolicy(Qt::NoFocus);
    auto* side = new QWidget;
    side->setFixedWidth(350);
    auto* sideColumn = bareLayout<QVBoxLayout>(theme::spaceS, side);
    sideColumn->addWidget(scrolled, 1);
    sideColumn->addWidget(m_status);
    auto* buttons = bareLayout<QHBoxLayout>(theme::spaceS);
    sideColumn->addLayout(buttons);
    buttons->addWidget(m_profile, 1);
    m_export = addButton(
        *buttons, tr("Export…"), "exportRerun", this, [this] { exportResults(); },
        Button::Role::Outlined);
    m_act = addButton(*buttons, {}, "runRecipe", this, [this] { act(); }, Button::Role::Primary);
    // Enter unlocks, and never runs.
    m_export->setAutoDefault(false);
    m_act->setAutoDefault(false);
    connect(m_passphrase, &QLineEdit::returnPressed, this, &RecipeDialog::read);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    whole->setSpacing(theme::spaceL);
    whole->addWidget(side);
    whole->addWidget(m_view, 1);
    m_status->hide();
    read();
}

RecipeDialog::~RecipeDialog()
{
    // They refer to the rerun.
    delete m_inputs;
    delete m_install;
}

void RecipeDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_rerun && !m_rerun->isRunning() && !localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void RecipeDialog::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    offer(localFiles(*event->mimeData()));
}

void RecipeDialog::read()
{
    m_passphrase->hide();
    m_view->showBusy(tr("Reading the recipe…"));
    refresh();
    inBackground(
        this,
        [path = m_path, phrase = m_passphrase->text()] { return RecipeFile::read(path, phrase); },
        [this](const Result<std::optional<Recipe>>& recipe) {
            if (recipe && *recipe)
                return present(**recipe);
            const Error problem = recipe
                ? Error{tr("This recipe is encrypted"), tr("Enter its passphrase.")}
                : recipe.error();
            m_view->showProblem(problem.message, problem.remedy);
            m_passphrase->setVisible(recipe || !m_passphrase->text().isEmpty());
            m_passphrase->selectAll();
            m_passphrase->setFocus();
            refresh();
        });
}

void RecipeDialog::present(const Recipe& recipe)
{
    auto rerun = Rerun::open(m_services, recipe);
    if (!rerun)
        return m_view->showProblem(rerun.error().message, rerun.error().remedy);
    m_rerun = *std::move(rerun);
    m_passphrase->clear();
    m_column->insertWidget(m_column->count() - 1, m_inputs = new RecipeInputs(*m_rerun));
    offerPackages();
    if (const QStringList others = m_rerun->otherVersions(); !others.isEmpty())
        m_column->insertWidget(m_column->count() - 1,
            smallParagraph(tr("Versions differ from the recipe's: %1").arg(others.join(u", "))));
    connect(m_inputs, &RecipeInputs::chosen, m_status, &Banner::hide);
    connect(m_rerun.get(), &Rerun::progressed, this,
        [this](const QString& activity) { tell(activity, false); });
    connect(m_rerun.get(), &Rerun::finished, this, &RecipeDialog::onFinished);
    display(sourceMaking([recipe](bool) { return documentOf(recipe); }));
    offer(std::exchange(m_offered, {}));
    refresh();
}

void RecipeDialog::offerPackages()
{
    const QStringList missing = m_rerun->missingPackages();
    if (missing.isEmpty())
        return;
    m_install = new InstallForm(tr("Install"), missing.join(u' '));
    connect(m_install, &InstallForm::aboutToInstall, this,
        [this] { m_install->setTarget(&m_rerun->packages(), profile(), 0); });
    m_column->insertWidget(m_column->count() - 1,
        smallParagraph(
            tr("The recipe lists these packages. Install them only if you trust them. They "
               "are kept until you close this window.")));
    m_column->insertWidget(m_column->count() - 1, m_install);
}

void RecipeDialog::offer(const QStringList& paths)
{
    if (const QStringList left = m_inputs->offer(paths); !left.isEmpty())
        tell(tr("It is not clear which table %1 is for. Use “Choose a file…”.")
                 .arg(QFileInfo(left.first()).fileName()),
            true);
}

Profile RecipeDialog::profile() const
{
    return Profile::named(m_profile->currentData().toString()).value_or(Profile::standard());
}

void RecipeDialog::act()
{
    if (!m_rerun)
        return read();
    if (m_rerun->isRunning())
        return m_rerun->cancel();
    m_results.reset();
    if (const Result<> started = m_rerun->start(profile()); !started)
        tell(started.error().text(), true);
    refresh();
}

void RecipeDialog::onFinished(const Rerun::Outcome& outcome)
{
    using enum Rerun::Outcome::Status;
    const Recipe& recipe = m_rerun->recipe();
    // After another failure, the choices stay to be corrected.
    if (outcome.status != Failed)
        m_inputs->showMismatches(outcome.mismatches);
    if (outcome.status == Ok) {
        m_results = std::make_unique<QObject>();
        m_resultSource = sourceMaking(
            [recipe, results = m_rerun->results(), comparison = outcome.comparison](
                bool withCode) { return documentOf(recipe, results, comparison, withCode); });
        tell(outcome.comparison.verdict(), false);
    } else {
        tell(outcome.status == Mismatch
                ? tr("Some columns do not fit. Choose what to use for them, and run it again.")
                : outcome.error.text(),
            outcome.error.kind != Error::Kind::Cancelled);
    }
    display(
        m_results ? m_resultSource : sourceMaking([recipe](bool) { return documentOf(recipe); }));
    refresh();
}

void RecipeDialog::exportResults()
{
    QStringList kept{m_path};
    for (const DocumentInput& input : m_rerun->results().inputs)
        kept.append(input.table.sourcePath);
    const auto checkTarget = [kept](const QString& path) -> Result<> {
        if (std::ranges::any_of(
                kept, [&](const QString& each) { return QFileInfo(each) == QFileInfo(path); }))
            return badInput(tr("%1 is an input of this run, so it is not replaced.").arg(path),
                tr("Choose another name."));
        return {};
    };
    (new ExportDialog(
         {m_resultSource, m_results.get(), &m_services.data, checkTarget, false, false},
         ExportFormat::Workbook, this))
        ->show();
}

void RecipeDialog::display(const DocumentSource& source)
{
    m_drawing = std::make_unique<QObject>();
    withChartPictures(source, drawChartOnWhite)({.withCode = false}, m_drawing.get(),
        [this](const Result<Document>& document) { m_view->showDocument(*document); });
}

void RecipeDialog::tell(const QString& text, bool isProblem)
{
    m_status->setTone(isProblem ? Banner::Tone::Warning : Banner::Tone::Info);
    m_status->setText(text);
    m_status->show();
}

void RecipeDialog::refresh()
{
    const bool running = m_rerun && m_rerun->isRunning();
    const bool locked = !m_passphrase->isHidden();
    m_act->setText(running ? tr("Stop") : tr("Run"));
    if (locked)
        m_act->setText(tr("Unlock"));
    m_act->setEnabled(m_rerun || locked);
    m_export->setEnabled(m_results != nullptr);
    m_profile->setEnabled(m_rerun && !running);
    if (m_inputs)
        m_inputs->setEnabled(!running);
}

} // namespace assay

#include "ui/chat/composer.h"

#include "core/text.h"
#include "ui/chat/attachment_chip.h"
#include "ui/chat/message_edit.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/label.h"

#include <QMenu>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr std::array modeIds{"ask"_L1, "python"_L1, "sql"_L1};

} // namespace

Composer::Composer(Services& services, QWidget* parent)
    : Card(parent)
    , m_services(services)
    , m_chip(new AttachmentChip(true))
    , m_message(new MessageEdit)
    , m_modeButton(new Button({}, Button::Role::Quiet))
    , m_modelButton(new Button({}, Button::Role::Quiet))
    , m_modelMenu(new QMenu(this))
    , m_cost(new Label({}, TextRole::Small, Color::Muted))
{
    setRadius(theme::radiusL);
    m_message->setObjectName("message");
    m_message->setAccessibleName(tr("Your question"));
    m_message->setPlaceholderText(tr("Ask about your data, or drop a file here"));
    connect(m_message, &MessageEdit::submitted, this, &Composer::submit);
    connect(m_message, &MessageEdit::cancelled, this, &Composer::stopWanted);
    connect(m_message, &MessageEdit::textChanged, this, &Composer::edited);
    connect(this, &Composer::edited, this, &Composer::updateSend);

    auto* modes = new QMenu(this);
    for (const Mode mode : {Mode::Ask, Mode::Python, Mode::Sql})
        modes->addAction(modeName(mode), this, [this, mode] { setMode(mode); });
    m_modeButton->setObjectName("mode");
    m_modeButton->setMenu(modes);
    m_modelButton->setObjectName("model");
    // Before the button's own handler measures the menu.
    connect(m_modelButton, &Button::pressed, this, [this] {
        fillModelMenu();
        if (m_services.models.models().isEmpty()
            && m_services.keys.state() == KeyStore::State::Available)
            m_services.models.refresh(this, [this](const Result<>&) { fillModelMenu(); });
    });
    m_modelButton->setMenu(m_modelMenu);
    connect(&services.settings, &Settings::changed, this, &Composer::showModel);
    connect(&services.models, &ModelCatalog::changed, this, &Composer::showModel);
    m_cost->setObjectName("conversationCost");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 8);
    column->setSpacing(theme::spaceS);
    auto* line = bareLayout<QHBoxLayout>(2);
    column->addWidget(m_chip, 0, Qt::AlignLeft);
    column->addWidget(m_message);
    column->addLayout(line);
    addButton(*line, tr("Add data"), "addData", this, [this] {
        emit addDataWanted();
    })->setGlyph(Icon::Plus);
    m_starters = addButton(
        *line, tr("First steps"), "firstSteps", this, [this] { emit startersWanted(); });
    m_starters->setGlyph(Icon::Chart);
    m_starters->hide();
    connect(m_chip, &AttachmentChip::removeWanted, this, [this] { attach({}); });
    line->addWidget(m_modeButton);
    line->addWidget(m_modelButton);
    line->addStretch();
    line->addWidget(m_cost);
    line->addSpacing(theme::spaceS);
    m_send = addButton(
        *line, {}, "send", this, [this] { m_busy ? emit stopWanted() : submit(); },
        Button::Role::Primary);
    showModel();
    showMode();
}

void Composer::setMode(Mode mode)
{
    m_texts[modeId()] = text();
    m_mode = mode;
    showMode();
    setFocus();
}

QString Composer::modeId() const
{
    return modeIds.at(static_cast<size_t>(m_mode));
}

QString Composer::modeName(Mode mode)
{
    if (mode == Mode::Ask)
        return tr("Ask");
    return mode == Mode::Python ? tr("Python") : tr("SQL");
}

QString Composer::text() const
{
    return m_mode == Mode::Ask ? m_message->toPlainText() : m_code->code();
}

void Composer::clear()
{
    if (m_mode == Mode::Ask)
        m_attachment = {};
    m_chip->hide();
    setText({});
}

void Composer::offerQuestion(const QString& question)
{
    setMode(Mode::Ask);
    QString written = text();
    if (written.endsWith(m_offered))
        written.chop(m_offered.size());
    m_offered = question;
    setText((written.trimmed() + u'\n' + question).trimmed());
}

void Composer::attach(const AttachedView& view)
{
    m_attachment = view;
    setMode(Mode::Ask);
}

void Composer::offerStarters(bool offered)
{
    m_starters->setVisible(offered);
}

QJsonObject Composer::draft() const
{
    QJsonObject draft = m_texts;
    draft[modeId()] = text();
    draft[u"mode"] = modeId();
    draft.remove(u"attachment");
    if (!m_attachment.isEmpty())
        draft[u"attachment"] = m_attachment.toJson();
    return draft;
}

void Composer::setDraft(const QJsonObject& draft)
{
    const auto found = std::ranges::find(modeIds, draft[u"mode"].toString());
    m_mode = found == modeIds.end() ? Mode::Ask : static_cast<Mode>(found - modeIds.begin());
    m_texts = draft;
    m_attachment = AttachedView::fromJson(draft[u"attachment"].toObject());
    showMode();
}

void Composer::setBusy(bool busy)
{
    m_busy = busy;
    m_starters->setEnabled(!busy);
    updateSend();
}

void Composer::setSpending(const Spending& spending)
{
    const bool unpriced = spending.hasUnknownPrice && spending.knownDollars == 0;
    m_cost->setText(unpriced ? spending.costText() : tr("%1 so far").arg(spending.costText()));
    m_cost->setToolTip(plainToolTip(spending.tokensText()));
    m_cost->setVisible(!spending.isEmpty());
}

void Composer::setCompletions(const QStringList& names)
{
    m_completions = names;
    if (m_code)
        m_code->setCompletions(names);
}

void Composer::showMode()
{
    const bool asks = m_mode == Mode::Ask;
    if (!asks && !m_code) {
        m_code = new CodeView(CodeView::Language::Python, CodeView::Mode::Composer);
        m_code->setObjectName("codeMessage");
        m_code->setAccessibleName(tr("Your code"));
        m_code->setLineRange(1, 12);
        m_code->setCompletions(m_completions);
        static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_code);
        connect(m_code, &CodeView::submitted, this, &Composer::submit);
        connect(m_code, &CodeView::cancelled, this, &Composer::stopWanted);
        connect(m_code, &CodeView::codeChanged, this, &Composer::edited);
    }
    if (m_code) {
        const bool isSql = m_mode == Mode::Sql;
        m_code->setLanguage(isSql ? CodeView::Language::Sql : CodeView::Language::Python);
        m_code->setPlaceholderText(isSql ? tr("SQL: every table can be queried by its name")
                                         : tr("Python: load(\"name\") gives a table"));
        m_code->setVisible(!asks);
    }
    m_chip->setView(m_attachment);
    m_chip->setVisible(asks && !m_attachment.isEmpty());
    m_message->setVisible(asks);
    m_modelButton->setVisible(asks);
    setFocusProxy(asks ? static_cast<QWidget*>(m_message) : m_code);
    m_modeButton->setText(modeName(m_mode));
    m_modeButton->setAccessibleName(tr("Mode: %1").arg(modeName(m_mode)));
    setText(m_texts.value(modeId()).toString());
    emit edited();
}

void Composer::setText(const QString& text)
{
    if (m_mode != Mode::Ask)
        return m_code->setCode(text);
    m_message->setPlainText(text);
    m_message->moveCursor(QTextCursor::End);
}

void Composer::submit()
{
    if (!m_busy && !text().trimmed().isEmpty())
        emit submitted();
}

void Composer::showModel()
{
    const QString wanted = wantedModel(m_services.settings);
    const QList<ModelInfo>& models = m_services.models.models();
    const auto listed = std::ranges::find(models, wanted, &ModelInfo::id);
    QString name = listed != models.end() ? listed->displayName : wanted;
    name = wanted.isEmpty() ? tr("Sonnet") : shortened(name.remove(u"Claude "_s), 28);
    m_modelButton->setText(name);
    m_modelButton->setAccessibleName(tr("Model: %1").arg(name));
}

void Composer::fillModelMenu()
{
    m_modelMenu->clear();
    if (!qEnvironmentVariableIsEmpty("ANTHROPIC_MODEL")) {
        m_modelMenu->addAction(tr("ANTHROPIC_MODEL sets the model"))->setEnabled(false);
        return;
    }
    const auto offer = [this](QString name, const QString& id) {
        QAction* action = m_modelMenu->addAction(
            name.replace(u'&', u"&&"_s), this, [this, id] { m_services.settings.setModel(id); });
        action->setCheckable(true);
        action->setChecked(m_services.settings.model() == id);
    };
    offer(tr("Automatic (newest Sonnet)"), {});
    for (const ModelInfo& model : m_services.models.models()) {
        if (model.active)
            offer(model.displayName, model.id);
    }
}

void Composer::updateSend()
{
    const QString verb = m_mode == Mode::Ask ? tr("Send") : tr("Run");
    m_send->setText(m_busy ? tr("Stop") : verb);
    m_send->setEnabled(m_busy || !text().trimmed().isEmpty());
}

} // namespace assay

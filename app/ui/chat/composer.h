#pragma once

#include "agent/gate/attached_view.h"
#include "agent/services.h"
#include "agent/turn_end.h"
#include "ui/widgets/card.h"

class QMenu;

namespace assay {

class AttachmentChip;
class Button;
class CodeView;
class Label;
class MessageEdit;

/// Where the user writes a question, Python or SQL. Each mode keeps its own text.
class Composer : public Card {
    Q_OBJECT

public:
    enum class Mode { Ask, Python, Sql };

    explicit Composer(Services& services, QWidget* parent = nullptr);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// "ask", "python" or "sql".
    QString modeId() const;
    static QString modeName(Mode mode);

    QString text() const;
    void clear();
    /// Puts it after whatever question is being written. Nothing is sent.
    void offerQuestion(const QString& question);
    /// An empty one removes it.
    void attach(const AttachedView& view);
    const AttachedView& attachment() const { return m_attachment; }
    MessageEdit& questionEditor() const { return *m_message; }
    void offerStarters(bool offered);
    QJsonObject draft() const;
    void setDraft(const QJsonObject& draft);

    void setBusy(bool busy);
    void setSpending(const Spending& spending);
    void setCompletions(const QStringList& names);

signals:
    void submitted();
    void stopWanted();
    void addDataWanted();
    void startersWanted();
    void edited();

private:
    void showMode();
    void setText(const QString& text);
    void submit();
    void showModel();
    void fillModelMenu();
    void updateSend();

    Services& m_services;
    Mode m_mode = Mode::Ask;
    QJsonObject m_texts; ///< By mode id.
    QStringList m_completions;
    bool m_busy = false;
    AttachedView m_attachment;
    QString m_offered;
    AttachmentChip* m_chip;
    MessageEdit* m_message;
    CodeView* m_code = nullptr;
    Button* m_modeButton;
    Button* m_modelButton;
    QMenu* m_modelMenu;
    Label* m_cost;
    Button* m_starters;
    Button* m_send;
};

} // namespace assay

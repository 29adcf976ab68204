#pragma once

#include "ui/chat/row.h"

class QVBoxLayout;

namespace assay {

class Banner;
class Button;
class ChangedFiles;
class ConsoleView;
class Label;
class Pill;
class Spinner;

/// The card of a tool call that is no step: one line, which opens to its diff or its output.
class ActionRow : public Row {
    Q_OBJECT

public:
    explicit ActionRow(Conversation& conversation);

    void present(const Item& item, const RowPlace& place) override;

private:
    QWidget* makeHeader();
    void refresh();
    void presentBody(const Action& action);
    QWidget* makeRequest(const Action& action);
    void addBodyPart(QWidget* part);
    void presentOutput(const QString& output);
    void stop();

    Action m_stored;
    RowPlace m_place;
    bool m_expanded = false;
    Button* m_toggle = nullptr;
    Label* m_verb;
    Label* m_subject;
    Pill* m_persistent;
    Spinner* m_spinner;
    Label* m_status;
    Button* m_stop = nullptr;
    QVBoxLayout* m_cardLayout;
    QWidget* m_body = nullptr;
    std::optional<Action::State> m_bodyState;
    ConsoleView* m_console = nullptr;
    qsizetype m_shownLength = 0;
    ChangedFiles* m_files;
    Banner* m_problem;
};

} // namespace assay

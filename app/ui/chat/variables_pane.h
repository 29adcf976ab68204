#pragma once

#include "ui/workbench.h"

#include <QPointer>
#include <QWidget>

class QStackedLayout;

namespace assay {

class Banner;
class EmptyState;
class EntryList;

/// The DataFrames of the conversation in view. Choosing one opens it in the grid.
class VariablesPane : public QWidget {
    Q_OBJECT

public:
    explicit VariablesPane(Workbench& workbench, QWidget* parent = nullptr);

private:
    void followConversation();
    void present();
    void presentNone();
    QString note() const;
    void choose(const QString& name);
    void onFinished();

    Workbench& m_workbench;
    QPointer<Conversation> m_conversation;
    Banner* m_note;
    QStackedLayout* m_pages;
    EmptyState* m_placeholder;
    EntryList* m_list;
    QString m_opening;
    QString m_waiting; ///< Chosen while the conversation was busy.
};

} // namespace assay

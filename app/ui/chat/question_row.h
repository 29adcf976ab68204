#pragma once

#include "ui/chat/row.h"

namespace assay {

class Button;
class AttachmentChip;
class Card;
class Label;

/// The user's question in a bubble, with the means to edit it and to move between its branches.
class QuestionRow : public Row {
    Q_OBJECT

public:
    QuestionRow(Conversation& conversation, const Item& item);

    void present(const Item& item, const RowPlace& place) override;
    bool isEditing() const override { return m_editor != nullptr; }
    QString unsentEdit() const override;
    void resumeEditing(const QString& text) override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;

private:
    void addBranchSwitch();
    void openEditor();
    void closeEditor();
    QSize bubbleSize(int width) const;
    int chipHeight() const;
    void arrange();

    qint64 m_eventId;
    QString m_text;
    Card* m_bubble;
    Label* m_label;
    Button* m_edit;
    AttachmentChip* m_chip = nullptr;
    QWidget* m_branches = nullptr;
    Card* m_editor = nullptr;
    bool m_isSending = false;
};

} // namespace assay

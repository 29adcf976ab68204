#pragma once

#include "ui/chat/row.h"

namespace assay {

class Banner;
class Button;
class Label;
class MarkdownView;

/// Claude's summarised thinking, folded away until it is asked for.
class ThinkingRow : public Row {
    Q_OBJECT

public:
    explicit ThinkingRow(Conversation& conversation);
    void present(const Item& item, const RowPlace& place) override;

private:
    Button* m_toggle;
    MarkdownView* m_text = nullptr;
    bool m_expanded = false;
};

/// Something that Assay itself has to tell.
class NoticeRow : public Row {
    Q_OBJECT

public:
    explicit NoticeRow(Conversation& conversation);
    void present(const Item& item, const RowPlace& place) override;

private:
    Banner* m_banner;
};

/// A note that Claude offers to keep.
class ProposalRow : public Row {
    Q_OBJECT

public:
    ProposalRow(Conversation& conversation, const Item& item);
    void present(const Item& item, const RowPlace& place) override;

private:
    Button* m_accept;
    Button* m_dismiss;
    Label* m_decision;
};

} // namespace assay

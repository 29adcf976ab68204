#pragma once

#include "agent/gate/attached_view.h"
#include "ui/widgets/card.h"

namespace assay {

class Label;

/// Names the view of the grid that goes with a question. Its tooltip is what Claude is sent.
class AttachmentChip : public Card {
    Q_OBJECT

public:
    explicit AttachmentChip(bool removable, QWidget* parent = nullptr);

    void setView(const AttachedView& view);

signals:
    void removeWanted();

private:
    Label* m_name;
    Label* m_detail;
};

} // namespace assay

#include "ui/widgets/progress_line.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QBoxLayout>

namespace assay {

ProgressLine::ProgressLine(const char* cancelName)
    : m_text(new Label({}, TextRole::Small, Color::Muted))
{
    m_text->setOverflow(Label::Overflow::Elide);
    auto* cancel = new Button(tr("Cancel"));
    cancel->setObjectName(cancelName);
    connect(cancel, &Button::clicked, this, &ProgressLine::cancelled);
    setFocusProxy(cancel);

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->setSpacing(theme::spaceS);
    line->addWidget(new Spinner);
    line->addWidget(m_text, 1);
    line->addWidget(cancel);
}

void ProgressLine::setText(const QString& text)
{
    m_text->setText(text);
}

} // namespace assay

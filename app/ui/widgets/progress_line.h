#pragma once

#include <QWidget>

namespace assay {

class Label;

/// A spinner, what is being done, and a button that cancels it.
class ProgressLine : public QWidget {
    Q_OBJECT

public:
    explicit ProgressLine(const char* cancelName);

    void setText(const QString& text);

signals:
    void cancelled();

private:
    Label* m_text;
};

} // namespace assay

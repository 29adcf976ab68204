#pragma once

#include "report/document.h"

#include <QWidget>

class QStackedLayout;
class QTextEdit;

namespace assay {

class EmptyState;

/// A document as it is printed, on white in either theme.
class DocumentView : public QWidget {
    Q_OBJECT

public:
    /// Of a longer document, only the start and the code are shown.
    static constexpr qsizetype mostBlocks = 120;

    DocumentView();

    void showDocument(const Document& document);
    void showBusy(const QString& activity);
    void showProblem(const QString& title, const QString& detail);

private:
    QStackedLayout* m_pages;
    QTextEdit* m_paper;
    EmptyState* m_state;
    std::unique_ptr<QObject> m_job;
};

} // namespace assay

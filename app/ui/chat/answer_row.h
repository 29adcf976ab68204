#pragma once

#include "agent/tracing/figure.h"
#include "ui/chat/row.h"

class QMenu;

namespace assay {

class Banner;
class Button;
class MarkdownView;

/// What Claude says. The figures of a conclusion are marked, and counted below it.
class AnswerRow : public Row {
    Q_OBJECT

public:
    explicit AnswerRow(Conversation& conversation);
    void present(const Item& item, const RowPlace& place) override;

private:
    void showSources(const QList<WebPage>& pages);
    void showFigures();
    void makeTally();
    void fillMenu(QMenu& menu, bool traced);
    void showReceipt(int index, const QPoint& globalPosition);
    QList<Figure> untraced() const;
    void askToCompute(const QList<Figure>& figures);

    MarkdownView* m_text;
    MarkdownView* m_sources = nullptr;
    Banner* m_stale = nullptr;
    QWidget* m_tally = nullptr;
    Button* m_traced = nullptr;
    Button* m_untraced = nullptr;
    Button* m_compute = nullptr;
    QList<Figure> m_figures;
    int m_row = -1; ///< While it is a finished conclusion.
    bool m_busy = false;
};

} // namespace assay

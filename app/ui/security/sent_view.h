#pragma once

#include "store/sent_file.h"
#include "ui/security/latest_job.h"
#include "ui/security/sent_pages.h"

#include <QWidget>

class QSpinBox;
class QStackedWidget;
class QTabBar;

namespace assay {

class Banner;
class Button;
class EmptyState;
class Label;
class SentText;

/// One request: readable or exact, a page at a time.
class SentView : public QWidget {
    Q_OBJECT

public:
    explicit SentView(QWidget* parent = nullptr);

    void showRequest(const SentFile& file, const SentRequest& request, const QString& searched);
    /// Shows the placeholder, for the caller to word.
    EmptyState& showNone();

private:
    struct Loaded {
        SentBody body;
        SentPages pages;
    };

    QWidget* makeFooter();
    void load();
    void present(const Result<Loaded>& loaded);
    void showPage();
    /// The searched text as the chosen view writes it.
    QString marked() const;
    void save();

    SentFile m_file{QString()};
    SentRequest m_request;
    QString m_searched;
    Loaded m_loaded;
    LatestJob m_job;
    QTabBar* m_views;
    Button* m_save = nullptr;
    Banner* m_saved;
    QStackedWidget* m_stack;
    EmptyState* m_placeholder;
    SentText* m_text;
    Label* m_facts;
    QWidget* m_pager;
    QSpinBox* m_page;
};

} // namespace assay

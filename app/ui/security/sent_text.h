#pragma once

#include "ui/security/sent_pages.h"

#include <QTextEdit>

namespace assay {

/// Shows one page of a request as plain text and pictures.
class SentText : public QTextEdit {
    Q_OBJECT

public:
    explicit SentText(QWidget* parent = nullptr);

    /// Marks `searched`, and scrolls to where it first stands.
    void showPage(const SentPage& page, const QString& searched);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();
    void insertPicture(QTextCursor& cursor, const QString& base64);
    void markSearched();

    SentPage m_page;
    QString m_searched;
};

} // namespace assay

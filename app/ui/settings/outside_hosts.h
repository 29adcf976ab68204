#pragma once

#include "store/access_tokens.h"
#include "ui/widgets/banner.h"

class QLineEdit;
class QVBoxLayout;

namespace assay {

/// Lists the user's own hosts, adds and removes them, and takes their tokens.
class OutsideHosts : public QWidget {
    Q_OBJECT

public:
    explicit OutsideHosts(AccessTokens& tokens);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void save();
    void onSaved(const Result<AccessTokens::Place>& place);
    void remove(const QString& host);
    void list();
    QWidget* makeRow(const QString& host);
    /// Empty text hides the banner.
    void tell(Banner::Tone tone, const QString& text);

    AccessTokens& m_tokens;
    QLineEdit* m_host;
    QLineEdit* m_token;
    Button* m_save;
    Banner* m_outcome;
    QVBoxLayout* m_rows;
};

} // namespace assay

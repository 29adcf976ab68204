#pragma once

#include "execution/runtime.h"

#include <QWidget>

class QScrollArea;

namespace assay {

class Settings;

/// The page of Settings for servers and the container.
class BackendsPage : public QWidget {
    Q_OBJECT

public:
    BackendsPage(Settings& settings, const Result<Runtime>& runtime);

protected:
    /// Scrolls a message or a form into view as it appears.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QScrollArea* m_area = nullptr;
};

} // namespace assay

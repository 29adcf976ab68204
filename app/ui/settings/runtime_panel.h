#pragma once

#include <QWidget>

namespace assay {

class Banner;
class Button;
class ProgressLine;
class RuntimeRepair;

/// Checks the runtime, and offers its repair when it is missing or damaged.
class RuntimePanel : public QWidget {
    Q_OBJECT

public:
    explicit RuntimePanel(RuntimeRepair& repair);

private:
    void follow();

    RuntimeRepair& m_repair;
    Banner* m_finding;
    ProgressLine* m_progress;
    Button* m_check;
    Button* m_mend;
};

} // namespace assay

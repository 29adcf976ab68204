#pragma once

#include "report/pins.h"
#include "ui/widgets/button.h"

namespace assay {

/// Puts an answer, a table or a chart into the project's report, and takes it out again.
class PinButton : public Button {
    Q_OBJECT

public:
    PinButton(Project& project, const Pin& pin);

signals:
    void problem(const assay::Error& error);

private:
    void refresh();
    Result<> toggle();

    PinBoard m_board;
    Pin m_pin;
};

} // namespace assay

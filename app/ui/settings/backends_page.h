#pragma once

#include "execution/runtime.h"

#include <QWidget>

namespace assay {

class Settings;

/// The page of Settings for servers and the container.
class BackendsPage : public QWidget {
    Q_OBJECT

public:
    BackendsPage(Settings& settings, const Result<Runtime>& runtime);
};

} // namespace assay

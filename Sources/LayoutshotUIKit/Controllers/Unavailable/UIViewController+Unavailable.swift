import Foundation

/// What a controller last did with its content-unavailable configuration.
struct UnavailableContent {
    /// The state that the app last updated the configuration for; nil when an update is due.
    var state: UIContentUnavailableConfigurationState?
    var view: UIView?
    var isViewStale: Bool = false
}

extension UIViewController {
    /// Lets the app update the configuration if that is due, and lays its view over the controller's.
    func showContentUnavailableConfiguration() {
        let state: UIContentUnavailableConfigurationState = contentUnavailableConfigurationState
        if state != unavailableContent.state {
            unavailableContent.state = state
            unavailableContent.isViewStale = true
            updateContentUnavailableConfiguration(using: state)
        }
        if unavailableContent.isViewStale {
            unavailableContent.isViewStale = false
            unavailableContent.view?.removeFromSuperview()
            unavailableContent.view = contentUnavailableConfiguration?.updated(for: state).makeContentView()
        }
        guard let cover = unavailableContent.view, let root = viewIfLoaded else { return }
        cover.frame = root.bounds
        if root.subviews.last !== cover { root.addSubview(cover) }
    }
}

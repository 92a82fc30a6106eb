import Layoutshot
import UIKit

/// The sample app's one screen, as its scene delegate would show it.
@MainActor
public func trailsScene() -> Scene {
    var scene = Scene(viewController: { UINavigationController(rootViewController: TrailsViewController()) })
    scene.animations["tap"] = Timeline(
        [.scroll(to: .bottom), .tap(ItemPath(section: 1, item: 2)), .wait(0.5)], fps: 10, showsTouches: true)
    return scene
}

/// A timeline that presses the Sort button.
@MainActor
public func sortingTimeline() -> Timeline {
    Timeline([.perform { (trails: TrailsViewController) in trails.sortByDistance() }, .wait(0.5)])
}

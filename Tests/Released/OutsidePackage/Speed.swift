import Foundation
import LayoutshotTesting
import Testing

/// A benchmark: it prints times, and fails only if a snapshot does. Every assertion starts with nothing drawn.
@Suite(.serialized)
struct Speed {
    @Test(arguments: ["grid", "storefront"])
    func verify(name: String) throws {
        var scene: Scene = name == "grid" ? makeGrid(columns: 3) : try Scene(contentsOfFile: "storefront.yaml")
        scene.snapshots = [SnapshotMatrix(devices: [.iPhone16], offsets: [.top])]
        let times: [Int] = (0..<11).map { _ in
            Int(ContinuousClock().measure { assertSnapshots(of: scene, named: name) } / .milliseconds(1))
        }
        print(
            "verify one unchanged 3x snapshot of \(name), debug build: median \(times.sorted()[5]) ms, first \(times[0]) ms"
        )
    }
}

import Foundation
@_exported import Layoutshot

/// Checks a scene against its references, and fails the running Swift Testing or XCTest test at the caller's line.
///
///     assertSnapshots(of: scene, offsets: [.top, 400, .bottom], devices: [.iPhoneSE, .iPhone16])
///
/// References are `Snapshots/<module>/<file>/<function>/`, beside the nearest `Package.swift`. The layout runs on the
/// caller's thread, so call this on the main actor for a layout that belongs to it.
///
/// - Parameters:
///   - scene: Its `snapshots` give all other settings, such as appearances and tolerances.
///   - name: Tells apart several scenes of one test, such as the cases of a parameterised one.
///   - offsets: Nil for those of the scene's settings, which by default are the top and, if it scrolls, the bottom.
///   - devices: Nil for those of the scene's settings, which by default is its own.
///   - options: What they leave open comes from ``withSnapshotOptions(_:perform:)`` or a `snapshots` trait.
///   - function: Names the references.
///   - fileID: Names the references.
///   - filePath: Where the failure is shown, and where the search for the package starts.
///   - line: Where the failure is shown.
///   - column: Where the failure is shown.
public func assertSnapshots(
    of scene: @autoclosure () throws -> Scene, named name: String? = nil, offsets: [Offset]? = nil,
    devices: [Device]? = nil,
    options: SnapshotOptions = SnapshotOptions(), function: String = #function, fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: Int = #line, column: Int = #column
) {
    let site = CallSite(function: function, fileID: fileID, filePath: filePath, line: line, column: column)
    do {
        var scene: Scene = try scene()
        for index in scene.snapshots.matrices.indices {
            if let offsets { scene.snapshots.matrices[index].offsets = offsets }
            if let devices { scene.snapshots.matrices[index].devices = devices }
        }
        let policy = try SnapshotPolicy(options.over(.current), root: site.root)
        let verification: SnapshotVerification = try scene.verifySnapshots(
            in: site.folders + (name.map { [$0] } ?? []), policy: policy, file: "\(fileID)", line: line,
            claim: ReferenceRegistry.claim)
        site.report(verification)
    } catch {
        site.fail(String(describing: error), attaching: [])
    }
}

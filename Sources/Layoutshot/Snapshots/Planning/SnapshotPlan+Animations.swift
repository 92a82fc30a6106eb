import LayoutshotCairo

extension SnapshotMatrix {
    func timeline(named name: String, in scene: Scene) throws -> Int {
        throw LayoutshotError("not-built", "animations are not built yet")
    }
}

extension SnapshotPlan {
    func screens(ofAnimation name: String, in take: Take, makeStage: @escaping (Scene) throws -> Stage) throws
        -> [ScreenRecord]
    {
        throw LayoutshotError("not-built", "animations are not built yet")
    }

    func capture(animation name: String, of take: Take, checksums: PictureChecksums, jobs: Int) throws -> Capture {
        throw LayoutshotError("not-built", "animations are not built yet")
    }
}

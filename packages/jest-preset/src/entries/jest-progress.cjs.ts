/** A reporter that tells the driver of each test that ends. */
export default class Progress {
  static onProgress?: () => void

  onTestCaseResult(): void {
    Progress.onProgress?.()
  }
}

package hotplate.testkit;

import hotplate.api.content.Content;

class FolderContentTest extends ContentContract {
  private final FolderContent content = new FolderContent();

  @Override
  protected Content content() {
    return content;
  }

  @Override
  protected void put(String pack, String path, String text) {
    content.put(pack + ":" + path, text);
  }
}
